package ttt.game;

/** What a player puts on the board. X moves first. */
public enum Mark {
  X,
  O;

  /** 0 for X and 1 for O, for arrays that hold something for each side. */
  public int index() {
    return this == X ? 0 : 1;
  }

  public Mark opponent() {
    return this == X ? O : X;
  }
}
