package ttt.store.scores;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ttt.club.Stamp;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;

/**
 * Opens a {@code players.json} of format version 1, which names places in history by byte offset.
 */
final class Version1 {
  private final HistoryFile history;
  private final RosterFile.Contents stored;
  private final Mark mark;

  /** The records at the offsets that the file names. */
  private final Map<Long, Stamp> stamps = new HashMap<>();

  private HistoryFile.@Nullable Entry marked;
  private long originalOffset;

  /** Whether lines were merged in or reordered before the mark, so that offsets mean nothing. */
  private boolean rearranged;

  /** The last record that the counts include. A link also named its {@code folder}. */
  record Mark(long offset, String id, @Nullable String folder) {
    Mark {
      requireNonNull(id, "The mark has no id. Delete the mark.");
    }
  }

  Version1(HistoryFile history, RosterFile.Contents stored, Mark mark) {
    this.history = history;
    this.stored = stored;
    this.mark = mark;
  }

  Counts catchUp(Supplier<String> writer, Stamp now, Consumer<String> warnings) {
    Set<Long> resets = new HashSet<>(stored.resetOffsets().values());
    marked =
        history
            .atIfStarting(mark.offset(), HistoryRecord.LINE_START + mark.id() + '"')
            .orElse(null);
    if (marked == null) {
      search(resets);
    } else {
      for (long offset : resets) {
        history
            .atIfStarting(offset, HistoryRecord.LINE_START)
            .ifPresent(entry -> stamps.put(offset, entry.stamp()));
      }
    }
    if (rearranged) {
      warnings.accept(
          "History was merged or reordered since an earlier release counted it, so the scores may leave out games. Check them with: ttt recount");
    }
    HistoryFile.Entry last = marked;
    Counts counts =
        last == null
            ? CatchUp.of(history, withResets(), Checkpoint.NONE, writer)
            : CatchUp.of(
                history,
                withResets(),
                upTo(last),
                writer,
                entry ->
                    rearranged
                        ? entry.sequence() <= last.sequence()
                        : entry.offset() <= last.offset());
    // The counts may include games that only a fuller or linked history has, but none from later.
    return counts.with(counts.checkpoint().withVersion1(now.sequence()));
  }

  /** Saving the file anew moves its lines, so their offsets are worked out as they were written. */
  private void search(Set<Long> resets) {
    history.forward(
        0,
        entry -> {
          if (resets.contains(originalOffset)) {
            stamps.put(originalOffset, entry.stamp());
          }
          String raw = entry.line().raw();
          if (entry.id().equals(mark.id())) {
            marked = entry;
            rearranged = originalOffset != mark.offset();
          }
          originalOffset += raw.lastIndexOf('}') - raw.indexOf('{') + 2;
          return marked == null;
        });
  }

  private Checkpoint upTo(HistoryFile.Entry last) {
    Set<String> opening = new HashSet<>();
    history.forward(0, entry -> !opening.add(entry.id()));
    return new Checkpoint(
        opening,
        List.of(),
        last.sequence(),
        Set.of(),
        null,
        rearranged ? List.of() : List.of(history.position(last.end(), 0)));
  }

  /** A reset that cannot be placed is put at the mark, so that no voiding reaches back past it. */
  private Roster withResets() {
    if (stored.resetOffsets().isEmpty()) {
      return stored.roster();
    }
    List<Player> players = new ArrayList<>(stored.roster().players());
    players.replaceAll(
        player -> {
          Long offset = stored.resetOffsets().get(player.id());
          return offset == null
              ? player
              : player
                  .reset(stamps.getOrDefault(offset, marked == null ? Stamp.NEVER : marked.stamp()))
                  .with(player.score());
        });
    return stored.roster().with(players);
  }
}
