package ttt.ai.solver;

/** What best play by both sides gives the side to move, best first. */
public enum Value {
  WIN,
  DRAW,
  LOSS,
  /** Nothing was proved within the budget. */
  UNKNOWN;

  /** The same fact as the other side sees it. */
  public Value opposite() {
    return this == WIN ? LOSS : this == LOSS ? WIN : this;
  }
}
