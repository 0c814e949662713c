package ttt.store;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.HistoryEvent;
import ttt.club.Player;
import ttt.club.Roster;
import ttt.club.StorageException;
import ttt.store.HistoryFile.End;

/**
 * Keeps the roster in {@code players.json} and history beside it.
 *
 * <p>The roster file carries a mark: the last history record that its counts include. If the mark
 * names a record of this history, later records are applied to the counts. Otherwise the file came
 * from elsewhere, its counts stand, and it is marked before anything is appended. So a crash
 * between the two files neither loses a game nor counts one twice.
 *
 * <p>Folders that link to one roster file take turns: the counts first catch up with the history of
 * whichever folder set the mark.
 */
public final class JsonRepository implements ClubRepository {
  private final Path folder;
  private final RosterFile rosterFile;
  private final HistoryFile history;
  private final Consumer<String> warnings;

  private @Nullable String revision;
  private RosterFile.Contents stored = RosterFile.Contents.NONE;
  private Roster roster = Roster.EMPTY;

  /**
   * How far {@link #roster} has counted; null if the roster file does not belong to this history.
   */
  private @Nullable End counted;

  public JsonRepository(Path folder, Consumer<String> warnings) {
    this.folder = folder;
    this.rosterFile = new RosterFile(folder);
    this.history = new HistoryFile(folder);
    this.warnings = warnings;
  }

  @Override
  public synchronized Roster roster() {
    String onDisk = rosterFile.revision();
    if (!onDisk.equals(revision)) {
      stored = rosterFile.read(onDisk);
      counted = null;
      revision = onDisk;
    }
    Roster.Tally tally = (counted == null ? stored.roster() : roster).tally();
    if (counted != null) {
      counted = history.readAfter(counted.mark(), tally::apply).orElse(null);
    } else if (stored.mark() != null && !catchUpWithSharer(stored.mark(), tally)) {
      counted = history.readAfter(stored.mark(), tally::apply).orElse(null);
    }
    roster = tally.roster();
    return roster;
  }

  @Override
  public void searchHistory(long after, List<String> mentioning, HistoryVisitor visitor) {
    history.search(after, mentioning, visitor);
  }

  @Override
  public synchronized <T> T transact(Function<Transaction, T> work) {
    Supplier<T> locked =
        () -> {
          roster();
          return work.apply(new LockedFiles());
        };
    return FolderLock.holding(
        folder,
        () -> {
          Optional<Path> linked = rosterFile.linkedFolder();
          return linked.isEmpty() ? locked.get() : FolderLock.holding(linked.get(), locked);
        });
  }

  /** Whether the mark is another folder's, which links to the same file or is linked to. */
  private boolean catchUpWithSharer(HistoryMark mark, Roster.Tally tally) {
    return rosterFile
        .sharerThatSet(mark)
        .flatMap(sharer -> new HistoryFile(sharer).readAfter(mark, tally::apply))
        .isPresent();
  }

  private boolean isBehind(End end) {
    return stored.mark() == null || stored.mark().offset() != end.mark().offset();
  }

  private void write(Roster changed, End end) {
    rosterFile.write(changed, end.mark());
    roster = changed;
    counted = end;
    stored = new RosterFile.Contents(changed, end.mark(), false);
    revision = rosterFile.revision();
  }

  private final class LockedFiles implements Transaction {
    @Override
    public Roster roster() {
      return roster;
    }

    @Override
    public long prepareToRecord() {
      End end = marked();
      history.checkWritable();
      return end.mark().offset();
    }

    @Override
    public long historyEnd() {
      return (counted != null ? counted : history.open()).mark().offset();
    }

    @Override
    public void save(Roster changed) {
      if (counted != null) {
        write(changed, counted);
        return;
      }
      // Counts from elsewhere stand as written, so no earlier game may be taken back from them.
      End end = history.open();
      List<Player> adopted = new ArrayList<>(changed.players());
      adopted.replaceAll(
          player -> new Player(player.id(), player.name(), player.score(), end.mark().offset()));
      write(changed.with(adopted), end);
    }

    @Override
    public void append(List<? extends HistoryEvent> events) {
      counted = history.append(marked(), events);
      Roster.Tally tally = roster.tally();
      events.forEach(tally::apply);
      roster = tally.roster();
      if (rosterFile.linkedFolder().isPresent()) {
        // The folders that share the file may not be allowed to read this history.
        writeScores();
      }
    }

    @Override
    public void writeScores() {
      try {
        if (counted != null && isBehind(counted)) {
          write(roster, counted);
        }
      } catch (StorageException e) {
        warnings.accept(
            "The result is safe in history, but players.json lags behind. " + e.getMessage());
      }
    }

    @Override
    public Backup keepCopy() {
      if (isBehind(marked())) {
        save(roster);
      }
      return rosterFile.copy();
    }

    private End marked() {
      if (counted == null || stored.lacksIds()) {
        save(roster);
      }
      return requireNonNull(counted);
    }
  }
}
