package ttt.store.scores;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ttt.club.Score;
import ttt.club.history.FinishedGame;
import ttt.club.history.HistoryEvent;
import ttt.club.history.Voiding;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;

/** Applies to a roster the records of history that its checkpoint does not include. */
final class CatchUp {
  private final HistoryFile history;
  private final Checkpoint checkpoint;
  private final Predicate<HistoryFile.Entry> includesOld;
  private final Roster.Tally tally;
  private final Map<String, Checkpoint.Progress> before = new HashMap<>();
  private final Map<String, Checkpoint.Progress> after = new TreeMap<>();
  private final Map<String, Long> found = new HashMap<>();
  private final Set<String> histories;
  private final Set<String> voided;
  private final IdSet records = new IdSet();
  private final IdSet includedGames = new IdSet();
  private final IdSet addedGames = new IdSet();
  private final Map<String, FinishedGame> takenBack = new HashMap<>();
  private @Nullable Long version1;
  private @Nullable Long replaced;
  private boolean related;
  private long length;
  private long sortedFrom;
  private long highest;
  private long firstNew = Long.MAX_VALUE;

  private CatchUp(
      HistoryFile history,
      Roster roster,
      Checkpoint checkpoint,
      Predicate<HistoryFile.Entry> includesOld) {
    this.history = history;
    this.checkpoint = checkpoint;
    this.includesOld = includesOld;
    tally = roster.tally();
    for (Checkpoint.Progress progress : checkpoint.writers()) {
      before.put(progress.writer(), progress);
    }
    after.putAll(before);
    histories = new HashSet<>(checkpoint.histories());
    voided = new HashSet<>(checkpoint.voided());
    version1 = checkpoint.version1();
    replaced = checkpoint.replaced();
  }

  /** Reads only the end of history, if nobody but {@code writer} has added to it. */
  static Counts of(
      HistoryFile history, Roster roster, Checkpoint checkpoint, Supplier<String> writer) {
    long included = requireNonNullElse(checkpoint.version1(), Long.MIN_VALUE);
    return of(history, roster, checkpoint, writer, entry -> entry.sequence() <= included);
  }

  /** As the other, with a test of whether the counts include a record of format version 1. */
  static Counts of(
      HistoryFile history,
      Roster roster,
      Checkpoint checkpoint,
      Supplier<String> writer,
      Predicate<HistoryFile.Entry> includesOld) {
    for (Position start : checkpoint.positions()) {
      if (history.fits(start)) {
        if (history.endsAt(start)) {
          return new Counts(roster, checkpoint, start, 0);
        }
        Counts counts =
            new CatchUp(history, roster, checkpoint, includesOld).readTail(start, writer.get());
        if (counts != null) {
          return counts;
        }
      }
    }
    return new CatchUp(history, roster, checkpoint, includesOld).readAll();
  }

  /** Counts all of history for these players, from zero. */
  static Counts afresh(HistoryFile history, Roster roster, Checkpoint old) {
    List<Player> players = new ArrayList<>(roster.players());
    players.replaceAll(player -> player.with(Score.ZERO));
    var empty = new Checkpoint(old.histories(), List.of(), null, Set.of(), null, List.of());
    var catchUp = new CatchUp(history, roster.with(players), empty, entry -> false);
    catchUp.related = true;
    // Nothing is included yet, so one pass is enough.
    history.forward(
        0,
        entry -> {
          catchUp.survey(entry);
          catchUp.apply(entry);
          return true;
        });
    return catchUp.finish(-1, 0);
  }

  /**
   * Null unless the records are the writer's own, new and in order. Another's may repeat a game or
   * a voiding that stands anywhere in the file.
   */
  private @Nullable Counts readTail(Position start, String writer) {
    related = true;
    length = start.length();
    sortedFrom = start.sortedFrom();
    boolean plain =
        history.forward(
            start.length(),
            entry -> {
              if (!writer.equals(entry.writer()) || isIncluded(entry, after)) {
                return false;
              }
              length = entry.end();
              apply(entry);
              return true;
            });
    return plain ? finish(start.length(), 0) : null;
  }

  private Counts readAll() {
    history.forward(
        0,
        entry -> {
          survey(entry);
          return true;
        });
    if (firstNew < length) {
      history.forward(
          firstNew,
          entry -> {
            // What was appended since the survey is left for next time.
            if (entry.end() <= length && !isIncluded(entry, before)) {
              apply(entry);
            }
            return true;
          });
    }
    long missed = 0;
    for (Checkpoint.Progress progress : before.values()) {
      missed += Math.max(0, found.getOrDefault(progress.writer(), 0L) - progress.records());
    }
    return finish(-1, missed);
  }

  /** Notes what the counts include already, and how many such records each writer has. */
  private void survey(HistoryFile.Entry entry) {
    related |= checkpoint.histories().contains(entry.id());
    HistoryEvent event = entry.event();
    if (event == null || length == 0) {
      histories.add(entry.id());
    }
    length = entry.end();
    if (event == null) {
      return;
    }
    sortedFrom = entry.sequence() < highest ? length : sortedFrom;
    highest = Math.max(highest, entry.sequence());
    if (!isIncluded(entry, before)) {
      firstNew = Math.min(firstNew, entry.offset());
      return;
    }
    if (records.add(entry.id(), entry.sequence()) && entry.writer() != null) {
      related = true;
      found.merge(entry.writer(), 1L, Long::sum);
    }
    if (event instanceof Voiding) {
      voided.add(event.game().id());
    } else {
      includedGames.add(event.id());
    }
  }

  private boolean isIncluded(HistoryFile.Entry entry, Map<String, Checkpoint.Progress> writers) {
    if (entry.writer() == null) {
      return includesOld.test(entry);
    }
    Checkpoint.Progress progress = writers.get(entry.writer());
    return progress != null && entry.sequence() <= progress.seq();
  }

  private void apply(HistoryFile.Entry entry) {
    HistoryEvent event = entry.event();
    if (event == null || !records.add(entry.id(), entry.sequence())) {
      return;
    }
    if (entry.writer() == null) {
      version1 = atLeast(version1, entry.sequence());
    } else {
      after.merge(
          entry.writer(),
          new Checkpoint.Progress(entry.writer(), entry.sequence(), 1),
          Checkpoint.Progress::plus);
    }
    FinishedGame game = event.game();
    if (event instanceof Voiding) {
      takenBack.put(game.id(), game);
    } else if (!related) {
      replaced = atLeast(replaced, entry.sequence());
    } else if (!includedGames.contains(game.id()) && addedGames.add(game.id())) {
      tally.add(game);
    }
  }

  private Counts finish(long from, long missed) {
    // Last, since a merge can put a voiding before its game.
    for (FinishedGame game : takenBack.values()) {
      boolean wasCounted =
          replaced == null || game.stamp().sequence() > replaced || addedGames.contains(game.id());
      if (voided.add(game.id()) && related && wasCounted) {
        tally.takeBack(game);
      }
    }
    Position end = history.position(length, sortedFrom);
    return new Counts(
        tally.roster(),
        new Checkpoint(
            histories,
            new ArrayList<>(after.values()),
            version1,
            voided,
            replaced,
            length == 0 ? checkpoint.positions() : checkpoint.positionsAfter(from, end)),
        end,
        missed);
  }

  private static long atLeast(@Nullable Long number, long least) {
    return number == null ? least : Math.max(number, least);
  }
}
