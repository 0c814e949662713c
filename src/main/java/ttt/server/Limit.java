package ttt.server;

/**
 * What a server holds its visitors to. The defaults leave room for a classroom behind one address.
 */
public enum Limit {
  MESSAGE_BYTES(1024, "bytes in a message"),
  REQUESTS(300, "requests a second from one address"),
  NAMES(200, "new names an hour from one address"),
  GAMES(10_000, "open games"),
  PLAYER_GAMES(20, "open games for one player"),
  CONNECTIONS(12_000, "connections"),
  ADDRESS_CONNECTIONS(500, "connections from one address"),
  IDLE_MINUTES(180, "minutes without a move"),
  AWAY_SECONDS(120, "seconds away on one's own turn"),
  MOVE_SECONDS(300, "seconds for a move");

  private final int standard;
  private final String unit;

  Limit(int standard, String unit) {
    this.standard = standard;
    this.unit = unit;
  }

  int standard() {
    return standard;
  }

  String unit() {
    return unit;
  }
}
