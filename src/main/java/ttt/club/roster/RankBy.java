package ttt.club.roster;

/** What the leaderboard is ordered by. */
public enum RankBy {
  WIN_RATE,
  POINTS,
  RATING
}
