package ttt.club;

import java.time.Instant;

/** Something that history records, and that may change scores. */
public sealed interface HistoryEvent permits FinishedGame, Voiding {
  String id();

  Instant at();

  /** The game that finished, or was taken back. */
  FinishedGame game();

  /** How many games this adds to the score of one of that game's players, if it counted. */
  int gamesAddedTo(Player player);
}
