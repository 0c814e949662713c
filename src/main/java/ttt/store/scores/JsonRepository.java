package ttt.store.scores;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.Stamp;
import ttt.club.StorageException;
import ttt.club.history.FinishedGame;
import ttt.club.history.GameResults;
import ttt.club.history.HistoryEvent;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.platform.Platform;
import ttt.store.FolderLock;
import ttt.store.StoreJson;
import ttt.store.StoredGame;

/**
 * Keeps the roster in {@code players.json} and history beside it.
 *
 * <p>The roster file's {@link Checkpoint} says which records its counts include, and readers apply
 * the others. So a crash between the two files, or a copy or merge of either, neither loses a game
 * nor counts one twice.
 */
public final class JsonRepository implements ClubRepository {
  private final Path folder;
  private final RosterFile rosterFile;
  private final HistoryFile history;
  private final ResultsCache results;
  private final InstantSource clock;
  private final Consumer<String> warnings;
  private @Nullable String rosterRevision;
  private String historyRevision = "";
  private String writer = "";
  private RosterFile.Contents stored = RosterFile.Contents.NONE;
  private Counts counts = new Counts(Roster.EMPTY, Checkpoint.NONE, Position.START, 0);
  private long latestReset;
  private boolean lagging;

  public JsonRepository(Path folder, InstantSource clock, Consumer<String> warnings) {
    this.folder = folder;
    this.rosterFile = new RosterFile(folder);
    this.history = new HistoryFile(folder);
    this.results = new ResultsCache(history);
    this.clock = clock;
    this.warnings = warnings;
  }

  /**
   * Sets up Databind, which takes about as long as parsing a command line and can go on beside it.
   */
  public static void prepare() {
    StoreJson.MAPPER.readerFor(RosterDocument.class);
    for (Class<?> written :
        List.of(
            HistoryRecord.class,
            StoredGame.class,
            StoredGame.Side.class,
            RosterDocument.class,
            RosterDocument.StoredPlayer.class,
            Checkpoint.class,
            Checkpoint.Progress.class,
            Position.class)) {
      StoreJson.MAPPER.writerFor(written);
    }
  }

  @Override
  public Roster roster() {
    return current().roster();
  }

  @Override
  public boolean exists() {
    return !rosterFile.revision().isEmpty();
  }

  @Override
  public Roster recounted(Roster roster) {
    return CatchUp.afresh(history, roster, Checkpoint.NONE).roster();
  }

  @Override
  public void forEachGame(List<String> mentioning, Predicate<FinishedGame> visitor) {
    new HistorySearch(history, current()).forEachGame(mentioning, visitor);
  }

  @Override
  public void forEachImportedOrWanted(Predicate<String> wantedId, Consumer<HistoryEvent> action) {
    history.forward(
        0,
        line -> !HistoryRecord.isPlayedGame(line, wantedId.negate()),
        entry -> {
          if (entry.event() != null) {
            action.accept(entry.event());
          }
          return true;
        });
  }

  @Override
  public GameResults results() {
    return results.upTo(this::current);
  }

  @Override
  public Set<String> voidedGames() {
    return current().checkpoint().voided();
  }

  @Override
  public boolean hasGame(String id) {
    return !new HistorySearch(history, current())
        .gamesAmong(Set.of(id), Long.MIN_VALUE, List.of(id))
        .isEmpty();
  }

  @Override
  public Set<String> gamesAmong(Set<String> ids, long sequence) {
    return new HistorySearch(history, current()).gamesAmong(ids, sequence, List.of());
  }

  @Override
  public synchronized <T> T transact(Function<Transaction, T> work) {
    Supplier<T> locked =
        () -> {
          // The end of history must be exact before it is cut back, and file times are coarse.
          historyRevision = "?";
          if (Platform.isWindows()) {
            // There a file has no key, by which a replaced roster could be told.
            rosterRevision = null;
          }
          current();
          return work.apply(new LockedFiles());
        };
    return FolderLock.holding(
        folder,
        () -> {
          Optional<Path> linked = rosterFile.linkedFolder();
          return linked.isEmpty() ? locked.get() : FolderLock.holding(linked.get(), locked);
        });
  }

  private synchronized Counts current() {
    String rosterNow = rosterFile.revision();
    String historyNow = history.revision();
    boolean sameRoster = rosterNow.equals(rosterRevision);
    if (sameRoster && historyNow.equals(historyRevision)) {
      return counts;
    }
    if (!sameRoster) {
      stored = rosterFile.read(rosterNow);
    }
    history.checkVersion();
    long missedBefore = counts.missed();
    counts = sameRoster && canGoOn() ? goOn() : fromStored();
    rosterRevision = rosterNow;
    historyRevision = historyNow;
    if (counts.missed() > missedBefore) {
      warnings.accept(
          "History has "
              + counts.missed()
              + (counts.missed() == 1 ? " record" : " records")
              + " that the scores leave out, from before the files were restored. Count them with: ttt recount");
    }
    return counts;
  }

  /** Whether history has only grown since it was last read. */
  private boolean canGoOn() {
    return history.fits(counts.end()) && (namesHistory() || history.endsAt(counts.end()));
  }

  private Counts goOn() {
    Counts next = CatchUp.of(history, counts.roster(), counts.checkpoint(), this::writer);
    return new Counts(
        next.roster(), next.checkpoint(), next.end(), Math.max(next.missed(), counts.missed()));
  }

  private Counts fromStored() {
    Counts read =
        stored.mark() == null
            ? CatchUp.of(history, stored.roster(), stored.checkpoint(), this::writer)
            : new Version1(history, stored, stored.mark())
                .catchUp(this::writer, Stamp.after(0, clock.instant()), warnings);
    noteResets(read.roster());
    return read;
  }

  private void noteResets(Roster roster) {
    for (Player player : roster.players()) {
      latestReset = Math.max(latestReset, player.lastReset().sequence());
    }
  }

  /** Whether the stored file names this history, so that what is appended to it will be applied. */
  private boolean namesHistory() {
    return counts.end().length() > 0
        && stored.checkpoint().histories().containsAll(counts.checkpoint().histories());
  }

  private String writer() {
    if (writer.isEmpty()) {
      writer = WriterId.of(folder);
    }
    return writer;
  }

  private final class LockedFiles implements Transaction {
    private long latestStamp;

    @Override
    public Roster roster() {
      return counts.roster();
    }

    @Override
    public void prepareToRecord() {
      if (!namesHistory() || stored.lacksIds()) {
        save(roster());
      }
      history.checkWritable();
    }

    @Override
    public long latestSequence() {
      return Math.max(counts.checkpoint().latestSequence(), latestReset);
    }

    @Override
    public Stamp stamp() {
      Stamp stamp = Stamp.after(Math.max(latestSequence(), latestStamp), clock.instant());
      latestStamp = stamp.sequence();
      return stamp;
    }

    @Override
    public void save(Roster changed) {
      openHistory();
      write(counts.with(changed));
      noteResets(changed);
    }

    @Override
    public void saveRecounted(Roster players) {
      openHistory();
      write(CatchUp.afresh(history, players, counts.checkpoint()));
    }

    @Override
    public void append(List<? extends HistoryEvent> events) {
      prepareToRecord();
      List<HistoryRecord> records = new ArrayList<>();
      for (HistoryEvent event : events) {
        records.add(HistoryRecord.of(event, writer()));
      }
      history.append(counts.end(), records);
      counts = goOn();
    }

    @Override
    public void writeScores() {
      try {
        if (namesHistory() && isBehind()) {
          write(counts);
        }
        lagging = false;
      } catch (StorageException e) {
        // A server tries again every second.
        if (!lagging) {
          warnings.accept(
              "The result is safe in history, but players.json lags behind. " + e.getMessage());
        }
        lagging = true;
      }
    }

    @Override
    public Backup keepCopy() {
      if (!namesHistory() || stored.lacksIds() || isBehind()) {
        save(roster());
      }
      return rosterFile.copy();
    }

    @SuppressWarnings("ReferenceEquality") // A checkpoint is replaced when it moves.
    private boolean isBehind() {
      return stored.checkpoint() != counts.checkpoint();
    }

    private void openHistory() {
      if (counts.end().length() == 0) {
        history.append(Position.START, List.of(HistoryRecord.opening(clock.instant())));
        counts = goOn();
      }
    }

    private void write(Counts changed) {
      // With no position every reader goes through history, and so is told of the missed records.
      rosterFile.write(
          changed.roster(),
          changed.missed() > 0
              ? changed.checkpoint().withPositions(List.of())
              : changed.checkpoint());
      counts = changed;
      stored =
          new RosterFile.Contents(changed.roster(), changed.checkpoint(), false, null, Map.of());
      rosterRevision = rosterFile.revision();
    }
  }
}
