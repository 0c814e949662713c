package ttt.club;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * Keeps the roster and the history. Every method may throw {@link StorageException}.
 *
 * <p>A history position is a number that is larger for each later event.
 */
public interface ClubRepository {
  /** The roster with all of history counted. Creates nothing. */
  Roster roster();

  /**
   * Visits the events after a position, newest first, until the visitor returns false.
   *
   * @param mentioning ids of games or players, or {@link Names#COMPUTER}; an event that lacks one
   *     may be skipped
   */
  void searchHistory(long after, List<String> mentioning, HistoryVisitor visitor);

  /** Runs work, which must not wait for a person, with all other writers shut out. */
  <T> T transact(Function<Transaction, T> work);

  /** Receives events from history. */
  interface HistoryVisitor {
    boolean visit(HistoryEvent event, long position);
  }

  /** Exclusive access. Each change is on disk when its method returns. */
  interface Transaction {
    Roster roster();

    /**
     * Makes the players' ids permanent and checks that games can be recorded; returns history's
     * end.
     */
    long prepareToRecord();

    long historyEnd();

    void save(Roster roster);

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
