package ttt.club.history;

/** A player's first win of its kind over a level of the computer. */
public enum FirstWin {
  /** The first win of all, with a hint or a move taken back. */
  ASSISTED,
  /** The first win with neither. */
  UNAIDED
}
