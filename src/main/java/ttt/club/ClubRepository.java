package ttt.club;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import ttt.club.history.FinishedGame;
import ttt.club.history.GameResults;
import ttt.club.history.HistoryEvent;
import ttt.club.roster.Roster;

/** Keeps the roster and the history. Every method may throw {@link StorageException}. */
public interface ClubRepository {
  /** The roster with all of history counted. Creates nothing. */
  Roster roster();

  /** Whether a roster is stored. */
  boolean exists();

  /** These players with their scores counted afresh from history. Changes nothing. */
  Roster recounted(Roster roster);

  /**
   * Visits each game that has not been voided once, latest first, until the visitor returns false.
   *
   * @param mentioning ids of games or players, or {@link Names#COMPUTER}; a game that lacks one may
   *     be skipped
   */
  void forEachGame(List<String> mentioning, Predicate<FinishedGame> visitor);

  /**
   * Visits at least the voidings, the games that have a source and those whose id is wanted, in the
   * order of the file. That includes voided games and repeated lines.
   */
  void forEachImportedOrWanted(Predicate<String> wantedId, Consumer<HistoryEvent> action);

  /** All of history in brief. After the first call, only what has been added is read. */
  GameResults results();

  /** The ids of voided games. Those voided under format version 1 may be missing. */
  Set<String> voidedGames();

  /** Whether history has this game, voided or not. */
  boolean hasGame(String id);

  /** Those of the games that are in history, given that all began after {@code sequence}. */
  Set<String> gamesAmong(Set<String> ids, long sequence);

  /** Runs work, which must not wait for a person, with all other writers shut out. */
  <T> T transact(Function<Transaction, T> work);

  /** Exclusive access. Each change is on disk when its method returns. */
  interface Transaction {
    Roster roster();

    /** Makes the players' ids permanent, and checks that games can be recorded. */
    void prepareToRecord();

    /** The {@link Stamp#sequence} that all later stamps are above. */
    long latestSequence();

    Stamp stamp();

    void save(Roster roster);

    /** Saves these players with their scores counted afresh from history. */
    void saveRecounted(Roster roster);

    /** The events were stamped by this transaction, in this order. */
    void append(List<? extends HistoryEvent> events);

    /**
     * Writes out the scores that history has changed. It only warns if it fails: no game is lost.
     */
    void writeScores();

    Backup keepCopy();
  }

  /** A copy of the roster, and the file to put it back in. */
  record Backup(Path copy, Path original) {}
}
