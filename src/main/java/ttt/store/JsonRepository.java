package ttt.store;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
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
 */
public final class JsonRepository implements ClubRepository {

  private final Path folder;
  private final RosterFile rosterFile;
  private final HistoryFile history;
  private final Consumer<String> warnings;

  private @Nullable String revision;
  private Roster roster = Roster.EMPTY;
  private boolean lacksIds;

  /** The mark in the roster file. */
  private @Nullable HistoryMark storedMark;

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
      RosterFile.Contents contents = rosterFile.read(onDisk);
      catchUp(contents.roster(), contents.mark());
      storedMark = contents.mark();
      lacksIds = contents.lacksIds();
      revision = onDisk;
    } else if (counted != null) {
      catchUp(roster, counted.mark());
    }
    return roster;
  }

  @Override
  public void searchHistory(long after, List<String> mentioning, HistoryVisitor visitor) {
    history.search(after, mentioning, visitor);
  }

  @Override
  public synchronized <T> T transact(Function<Transaction, T> work) {
    return FolderLock.holding(
        folder,
        () -> {
          Optional<Path> linked = rosterFile.linkedFolder();
          return linked.isEmpty()
              ? run(work)
              : FolderLock.holding(linked.get(), () -> runShared(work));
        });
  }

  private <T> T run(Function<Transaction, T> work) {
    roster();
    return work.apply(new LockedFiles());
  }

  /** Other folders may link to the same file, and cannot see this history, so it must not lag. */
  private <T> T runShared(Function<Transaction, T> work) {
    if (counted == null) {
      // The other folder's history may have grown since the file was read.
      revision = null;
    }
    T result = run(work);
    new LockedFiles().writeScores();
    return result;
  }

  private void catchUp(Roster base, @Nullable HistoryMark mark) {
    Roster.Tally tally = base.tally();
    counted = mark == null ? null : history.readAfter(mark, tally::apply).orElse(null);
    if (mark != null && counted == null) {
      // A server in the folder that the file really lies in may be a second ahead of it.
      rosterFile
          .linkedFolder()
          .ifPresent(real -> new HistoryFile(real).readAfter(mark, tally::apply));
    }
    roster = tally.roster();
  }

  private boolean isBehind(End end) {
    return storedMark == null || storedMark.offset() != end.mark().offset();
  }

  private void write(Roster changed, End end) {
    rosterFile.write(changed, end.mark());
    roster = changed;
    counted = end;
    storedMark = end.mark();
    lacksIds = false;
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
      if (counted == null || lacksIds) {
        save(roster);
      }
      return requireNonNull(counted);
    }
  }
}
