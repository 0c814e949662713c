package ttt.server;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ttt.club.Seat;

/**
 * Those who follow a game, and since when each player has been missing. Guarded by the room's lock.
 */
final class Audience {
  private final Set<Viewer> viewers = new LinkedHashSet<>();
  private final Map<String, Instant> leftAt = new HashMap<>();

  void add(Viewer viewer) {
    viewers.add(viewer);
  }

  void remove(Viewer viewer, Instant now) {
    String playerId = viewer.playerId();
    if (viewers.remove(viewer) && playerId != null) {
      leftAt.put(playerId, now);
    }
  }

  List<Viewer> all() {
    return List.copyOf(viewers);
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
    return seat.isComputer();
  }

  /** When the seat's absence began to count, which is never before its turn did. */
  Optional<Instant> awaySince(Seat seat, Instant turnBegan) {
    Instant left = leftAt.getOrDefault(seat.playerId(), turnBegan);
    return includes(seat)
        ? Optional.empty()
        : Optional.of(left.isAfter(turnBegan) ? left : turnBegan);
  }
}
