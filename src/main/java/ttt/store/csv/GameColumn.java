package ttt.store.csv;

/** The columns of a sheet of games, in the order in which they are written. */
enum GameColumn {
  ID("id"),
  DATE("date"),
  X("x"),
  O("o"),
  RESULT("result"),
  MOVES("moves"),
  SIZE("size"),
  WIN_LENGTH("winLength"),
  DRAW_RULE("drawRule"),
  COUNTED("counted"),
  ENDING("ending"),
  ASSISTED("assisted");

  private final String heading;

  GameColumn(String heading) {
    this.heading = heading;
  }

  String heading() {
    return heading;
  }
}
