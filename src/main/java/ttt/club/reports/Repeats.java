package ttt.club.reports;

/** What to do with rows that have no id and are the same as rows of an earlier sheet. */
public enum Repeats {
  /** They are the same games. */
  SKIP,
  /** They are new games that ended alike. */
  ADD
}
