package ttt.store.scores;

import java.time.Instant;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ttt.club.Ids;
import ttt.club.Stamp;
import ttt.club.history.FinishedGame;
import ttt.club.history.HistoryEvent;
import ttt.club.history.Voiding;
import ttt.store.StoreJson;
import ttt.store.StoredGame;

/**
 * A line of history: the opening line with its {@code version}, a finished {@code game}, or a
 * voiding, which {@code voids} a game and holds a copy of it.
 *
 * @param at milliseconds since 1970, UTC
 * @param writer see {@link WriterId}; format version 1 has none
 * @param seq see {@link Stamp#sequence}; format version 1 has none, and its time stands in
 */
record HistoryRecord(
    String id,
    long at,
    @Nullable Integer version,
    @Nullable String writer,
    @Nullable Long seq,
    @Nullable Target voids,
    @Nullable StoredGame game) {
  static final String LINE_START = "{\"id\":\"";

  HistoryRecord {
    StoreJson.checkVersion(version);
  }

  /** The record of the game that is taken back. */
  record Target(String id, long at, @Nullable Long seq) {}

  /** Its random id tells this history from every other, even before the first game. */
  static HistoryRecord opening(Instant now) {
    return new HistoryRecord(
        Ids.next(), now.toEpochMilli(), StoreJson.VERSION, null, null, null, null);
  }

  static HistoryRecord of(HistoryEvent event, String writer) {
    FinishedGame game = event.game();
    Target voids =
        event instanceof Voiding
            ? new Target(game.id(), game.at().toEpochMilli(), game.stamp().sequence())
            : null;
    return new HistoryRecord(
        event.id(),
        event.stamp().at().toEpochMilli(),
        null,
        writer,
        event.stamp().sequence(),
        voids,
        StoredGame.of(game));
  }

  /** Whether a line is plainly a game with no source and with such an id, without parsing it. */
  static boolean isPlayedGame(String line, Predicate<String> id) {
    int idEnd = line.indexOf('"', LINE_START.length());
    return line.startsWith(LINE_START)
        && idEnd > 0
        && !line.contains("\"source\"")
        && !line.contains("\"voids\"")
        && id.test(line.substring(LINE_START.length(), idEnd));
  }

  Stamp stamp() {
    return stamp(at, seq);
  }

  @Nullable HistoryEvent toEvent() {
    if (game == null) {
      return null;
    }
    return voids == null
        ? game.toFinished(id, stamp())
        : new Voiding(id, stamp(), game.toFinished(voids.id(), stamp(voids.at(), voids.seq())));
  }

  private static Stamp stamp(long at, @Nullable Long seq) {
    return new Stamp(
        Instant.ofEpochMilli(at), seq != null ? seq : at * Stamp.TICKS_PER_MILLISECOND);
  }
}
