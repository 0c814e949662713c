package ttt.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.OnlineGame;
import ttt.game.Keywords;
import ttt.game.Mark;
import ttt.json.GameJson;
import ttt.match.MatchState;

/**
 * An online game at one moment.
 *
 * @param awaited the side that has yet to sit down
 * @param claimIn while the player to move is away, the seconds until the other may claim the game
 * @param rematch the next game, while one of the two waits in it for the other
 */
record RoomView(
    MatchState state,
    Status status,
    @Nullable Mark awaited,
    @Nullable String link,
    @Nullable Long claimIn,
    @Nullable OnlineGame rematch) {
  enum Status {
    WAITING,
    PLAYING,
    OVER,
    CANCELLED
  }

  /** What can change with no move being made. */
  record News(boolean away, boolean claimable, boolean rematchOffered) {
    static final News NONE = new News(false, false, false);
  }

  News news() {
    return new News(claimIn != null, claimIn != null && claimIn == 0, rematch != null);
  }

  /** The side that this player has taken. */
  Optional<Mark> seatOf(@Nullable String playerId) {
    for (Mark side : Mark.values()) {
      if (side != awaited
          && playerId != null
          && playerId.equals(state.seats().of(side).playerId())) {
        return Optional.of(side);
      }
    }
    return Optional.empty();
  }

  /** The game object, with what is particular to online play, as this player sees it. */
  ObjectNode toJson(@Nullable String playerId) {
    ObjectNode json = GameJson.of(state);
    if (status != Status.PLAYING) {
      json.putNull("toMove");
    }
    return json.put("type", "game")
        .put("status", Keywords.of(status))
        .put("seat", seatOf(playerId).map(Mark::name).orElse(null))
        .put("awaited", awaited == null ? null : awaited.name())
        .put("link", link)
        .put("claimIn", claimIn)
        .put(
            "rematch",
            rematch != null && playerId != null && rematch.isReservedFor(playerId)
                ? rematch.saved().id()
                : null);
  }
}
