package ttt.store.scores;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which records of history the counts in {@code players.json} include: a version vector. It holds
 * for any copy, merge or order of the records.
 *
 * @param histories the ids that open the histories met so far; beside any other the counts stand
 * @param writers how far each writer's records are included
 * @param version1 how far the records of format version 1, which name no writer, are included
 * @param voided the games taken back, since two copies of a folder can each void the same one
 * @param replaced games up to this number were passed over, not counted, so cannot be taken back
 * @param positions where the last few folders to write this file had read to, latest first
 */
record Checkpoint(
    Set<String> histories,
    List<Progress> writers,
    @Nullable Long version1,
    Set<String> voided,
    @Nullable Long replaced,
    List<Position> positions) {
  static final Checkpoint NONE =
      new Checkpoint(Set.of(), List.of(), null, Set.of(), null, List.of());

  /** Enough for the folders that may link to one file. */
  private static final int POSITIONS_KEPT = 8;

  Checkpoint {
    histories = Set.copyOf(requireNonNullElse(histories, Set.of()));
    writers = List.copyOf(requireNonNullElse(writers, List.of()));
    voided = Set.copyOf(requireNonNullElse(voided, Set.of()));
    positions = List.copyOf(requireNonNullElse(positions, List.of()));
  }

  /**
   * One writer's included records.
   *
   * @param seq the highest number among them
   * @param records how many they are, which shows when a merge brings in one with a lower number
   */
  record Progress(String writer, long seq, long records) {
    Progress {
      requireNonNull(writer, "writer is missing");
    }

    Progress plus(Progress more) {
      return new Progress(writer, Math.max(seq, more.seq), records + more.records);
    }
  }

  long latestSequence() {
    long latest = requireNonNullElse(version1, 0L);
    for (Progress progress : writers) {
      latest = Math.max(latest, progress.seq());
    }
    return latest;
  }

  /** The positions, with {@code reached} in place of the one that it was read from. */
  List<Position> positionsAfter(long from, Position reached) {
    List<Position> kept = new ArrayList<>(List.of(reached));
    for (Position position : positions) {
      if (position.length() != from && kept.size() < POSITIONS_KEPT) {
        kept.add(position);
      }
    }
    return kept;
  }

  Checkpoint withPositions(List<Position> others) {
    return new Checkpoint(histories, writers, version1, voided, replaced, others);
  }

  /** Also includes all that format version 1 recorded up to this number. */
  Checkpoint withVersion1(long sequence) {
    return new Checkpoint(
        histories,
        writers,
        Math.max(sequence, requireNonNullElse(version1, 0L)),
        voided,
        replaced,
        positions);
  }
}
