package ttt.game;

/** When a game that nobody can win ends. */
public enum DrawRule {
  /** When the board is full. */
  FULL,
  /** As soon as no line can be completed. */
  EARLY
}
