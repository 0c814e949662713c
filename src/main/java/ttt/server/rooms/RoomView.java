package ttt.server.rooms;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.history.OnlineGame;
import ttt.game.Keywords;
import ttt.game.Mark;
import ttt.match.MatchState;
import ttt.protocol.GameJson;

/** An online game at one moment. */
public record RoomView(
    MatchState state, Status status, OnlineGame game, @Nullable String link, News news) {
  enum Status {
    WAITING,
    PLAYING,
    OVER,
    CANCELLED
  }

  /**
   * What can change with no move being made.
   *
   * @param claimIn while the player to move is away, the seconds until the other may claim the game
   * @param rematch the next game, while one of the two waits in it for the other
   */
  record News(@Nullable Long claimIn, @Nullable OnlineGame rematch) {
    static final News NONE = new News(null, null);

    boolean isClaimable() {
      return claimIn != null && claimIn == 0;
    }

    /** Seconds that merely pass are no news, since viewers count them down themselves. */
    boolean differsFrom(News told) {
      return (claimIn == null) != (told.claimIn == null)
          || isClaimable() != told.isClaimable()
          || (rematch == null) != (told.rematch == null);
    }

    @Nullable String rematchOfferedTo(@Nullable String playerId) {
      return rematch != null && playerId != null && rematch.isReservedFor(playerId)
          ? rematch.saved().id()
          : null;
    }
  }

  /** The game object, with what is particular to online play, as this player sees it. */
  public ObjectNode toJson(@Nullable String playerId) {
    return turnTowards(playerId, toJson());
  }

  /** Sends each viewer the game as they see it. */
  void showTo(List<Viewer> viewers) {
    ObjectNode json = toJson();
    Map<Optional<Mark>, String> bySeat = new HashMap<>();
    for (Viewer viewer : viewers) {
      String playerId = viewer.playerId();
      viewer.send(
          bySeat.computeIfAbsent(
              game.seatOf(playerId), seat -> turnTowards(playerId, json).toString()));
    }
  }

  private ObjectNode toJson() {
    ObjectNode json = GameJson.of(state);
    if (status != Status.PLAYING) {
      json.putNull("toMove");
    }
    return json.put("type", "game")
        .put("status", Keywords.of(status))
        .put("awaited", game.awaited() == null ? null : game.awaited().name())
        .put("link", link)
        .put("claimIn", news.claimIn());
  }

  private ObjectNode turnTowards(@Nullable String playerId, ObjectNode json) {
    return json.put("seat", game.seatOf(playerId).map(Mark::name).orElse(null))
        .put("rematch", news.rematchOfferedTo(playerId));
  }
}
