package ttt.server.rooms;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ttt.club.Seat;
import ttt.server.Limit;

/**
 * Those who follow a game, and how long the player to move has been missing. Guarded by the room's
 * lock.
 */
final class Presence {
  private final House house;
  private final Set<Viewer> viewers = new LinkedHashSet<>();
  private final Map<String, Instant> leftAt = new HashMap<>();
  private Instant turnBegan;

  Presence(House house) {
    this.house = house;
    this.turnBegan = house.now();
  }

  void add(Viewer viewer) {
    viewers.add(viewer);
  }

  void remove(Viewer viewer) {
    String playerId = viewer.playerId();
    if (viewers.remove(viewer) && playerId != null) {
      leftAt.put(playerId, house.now());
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
    return seat instanceof Seat.Computer;
  }

  void beginTurn() {
    turnBegan = house.now();
  }

  boolean isIdle() {
    return Duration.between(turnBegan, house.now()).toMinutes()
        >= house.limits().of(Limit.IDLE_MINUTES);
  }

  /** Empty while the player to move is here. Only time away on their own turn counts. */
  Optional<Long> secondsUntilClaim(Seat toMove) {
    if (includes(toMove)) {
      return Optional.empty();
    }
    Instant since =
        Collections.max(List.of(turnBegan, leftAt.getOrDefault(toMove.playerId(), turnBegan)));
    return Optional.of(
        Math.max(
            0,
            house.limits().of(Limit.AWAY_SECONDS)
                - Duration.between(since, house.now()).toSeconds()));
  }
}
