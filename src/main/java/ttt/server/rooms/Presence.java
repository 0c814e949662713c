package ttt.server.rooms;

import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ttt.club.Seat;

/** Who follows a game, and when each player last left it. Guarded by the room's lock. */
final class Presence {
  private final InstantSource clock;
  private final Set<Viewer> viewers = new LinkedHashSet<>();
  private final Map<String, Instant> leftAt = new HashMap<>();

  Presence(InstantSource clock) {
    this.clock = clock;
  }

  void add(Viewer viewer) {
    viewers.add(viewer);
  }

  void remove(Viewer viewer) {
    String playerId = viewer.playerId();
    if (viewers.remove(viewer) && playerId != null) {
      leftAt.put(playerId, clock.instant());
    }
  }

  List<Viewer> all() {
    return List.copyOf(viewers);
  }

  void dropDisconnected() {
    for (Viewer viewer : all()) {
      if (!viewer.isConnected()) {
        remove(viewer);
      }
    }
  }

  boolean isEmpty() {
    return viewers.isEmpty();
  }

  boolean includes(Seat seat) {
    for (Viewer viewer : viewers) {
      if (seat.playerId() != null && seat.playerId().equals(viewer.playerId())) {
        return true;
      }
    }
    return false;
  }

  /** Since when an absent player has been away, counting from {@code start} at the earliest. */
  Instant awaySince(Seat seat, Instant start) {
    Instant left = leftAt.getOrDefault(seat.playerId(), start);
    return left.isAfter(start) ? left : start;
  }
}
