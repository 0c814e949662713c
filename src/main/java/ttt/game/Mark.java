package ttt.game;

/** What a player puts on the board. X moves first. */
public enum Mark {
  X,
  O;

  public Mark opponent() {
    return this == X ? O : X;
  }
}
