package ttt.club.history;

import ttt.club.Stamp;

/** Something that history records, and that may change scores. */
public sealed interface HistoryEvent permits FinishedGame, Voiding {
  String id();

  Stamp stamp();

  /** The game that finished, or was taken back. */
  FinishedGame game();
}
