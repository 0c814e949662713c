package ttt.server.rooms;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.history.OnlineGame;
import ttt.game.Mark;
import ttt.match.MatchState;
import ttt.protocol.Json;
import ttt.protocol.ServerMessage;

/** An online game at one moment. */
public record RoomView(
    MatchState state,
    ServerMessage.Status status,
    OnlineGame seating,
    @Nullable String link,
    long idleSeconds,
    News news) {
  /**
   * What can change with no move being made.
   *
   * @param claimIn while a countdown runs, the seconds until the player to move can be claimed
   *     against
   * @param away whether that player is absent
   * @param rematch the next game, while it is open
   */
  record News(@Nullable Long claimIn, boolean away, @Nullable OnlineGame rematch) {
    static final News NONE = new News(null, false, null);

    boolean isClaimable() {
      return claimIn != null && claimIn == 0;
    }

    /** Seconds that merely pass are no news, since viewers count them down themselves. */
    boolean differsFrom(News told) {
      return (claimIn == null) != (told.claimIn == null)
          || isClaimable() != told.isClaimable()
          || away != told.away
          || (rematch == null) != (told.rematch == null)
          || !Objects.equals(next(), told.next());
    }

    @Nullable String next() {
      return rematch != null && rematch.awaited() == null ? rematch.saved().id() : null;
    }
  }

  /** The game as this player sees it. */
  public ServerMessage.Game toMessage(@Nullable String playerId) {
    OnlineGame rematch = news.rematch();
    return ServerMessage.Game.of(
            state,
            status,
            seating.seatOf(playerId).orElse(null),
            seating.awaited(),
            link,
            news.claimIn(),
            news.away(),
            rematch != null && playerId != null && rematch.isReservedFor(playerId)
                ? rematch.saved().id()
                : null)
        .with(
            new ServerMessage.Details(
                idleSeconds,
                seating.listed(),
                state.seats().hasEmptySeat() ? side() : null,
                news.next()));
  }

  private String side() {
    return seating.side() == OnlineGame.Side.RANDOM ? "random" : seating.side().name();
  }

  void showTo(List<Viewer> viewers) {
    Map<Optional<Mark>, String> bySeat = new HashMap<>();
    for (Viewer viewer : viewers) {
      String playerId = viewer.playerId();
      viewer.send(
          bySeat.computeIfAbsent(
              seating.seatOf(playerId), seat -> Json.write(toMessage(playerId))));
    }
  }
}
