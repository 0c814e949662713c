package ttt.match;

/** What a game's result is for. */
public enum Stakes {
  /** It goes on the leaderboard and into history. */
  COUNTED,
  /** It goes into history only. */
  FRIENDLY,
  /** It is not kept. */
  PRACTICE
}
