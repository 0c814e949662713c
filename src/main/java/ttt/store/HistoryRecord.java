package ttt.store;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import ttt.club.FinishedGame;
import ttt.club.HistoryEvent;
import ttt.club.Ids;
import ttt.club.Voiding;

/**
 * A line of history: the opening line with its {@code version}, a finished {@code game}, or a
 * voiding, which {@code voids} a game and holds a copy of it.
 *
 * @param at milliseconds since 1970, UTC
 */
record HistoryRecord(
    String id,
    long at,
    @Nullable Integer version,
    @Nullable Target voids,
    @Nullable StoredGame game) {
  HistoryRecord {
    requireNonNull(id, "id is missing");
    StoreJson.checkVersion(version);
  }

  /** The record of the game that is taken back. */
  record Target(String id, long at, long offset) {
    Target {
      requireNonNull(id, "id is missing");
    }
  }

  /** Its random id tells this history from every other, even before the first game. */
  static HistoryRecord opening() {
    return new HistoryRecord(Ids.next(), System.currentTimeMillis(), StoreJson.VERSION, null, null);
  }

  static HistoryRecord of(HistoryEvent event) {
    FinishedGame game = event.game();
    Target voids =
        event instanceof Voiding voiding
            ? new Target(game.id(), game.at().toEpochMilli(), voiding.gamePosition())
            : null;
    return new HistoryRecord(
        event.id(), event.at().toEpochMilli(), null, voids, StoredGame.of(game));
  }

  @Nullable HistoryEvent toEvent() {
    if (game == null) {
      return null;
    }
    return voids == null
        ? game.toFinished(id, at)
        : new Voiding(
            id, Instant.ofEpochMilli(at), game.toFinished(voids.id(), voids.at()), voids.offset());
  }
}
