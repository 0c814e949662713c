package ttt.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.game.Keywords;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.match.MatchState;
import ttt.match.Scene;
import ttt.protocol.GameJson;
import ttt.protocol.Links;
import ttt.protocol.Messages;

/**
 * What the server last said of a game.
 *
 * @param seat the side that this terminal plays; null if it watches
 * @param claimIn while the player to move is away, the seconds until the other may claim the game
 */
record GameMessage(
    MatchState state,
    String status,
    @Nullable Mark seat,
    String link,
    @Nullable Integer claimIn,
    boolean rematchProposed) {
  static GameMessage of(JsonNode json, Server server) {
    try {
      MatchState state = GameJson.read(json);
      Mark seat =
          json.hasNonNull("seat") ? Keywords.parse(Mark.class, json.path("seat").asText()) : null;
      String link =
          UserText.printable(json.path("link").asText(Links.game(server.origin(), state.id())));
      return new GameMessage(
          state,
          json.path("status").asText(),
          seat,
          link,
          Messages.number(json, "claimIn"),
          json.hasNonNull("rematch"));
    } catch (RefusedException e) {
      throw server.notTtt();
    }
  }

  boolean isPlaying() {
    return status.equals("playing");
  }

  boolean isWaiting() {
    return status.equals("waiting");
  }

  boolean canClaim() {
    return seat != null && claimIn != null && claimIn == 0;
  }

  Scene.Turn turn() {
    if (!isPlaying()) {
      return isWaiting() ? Scene.Turn.WAITING : Scene.Turn.ENDED;
    }
    return seat == null
        ? Scene.Turn.WATCHED
        : seat == state.game().toMove() ? Scene.Turn.HERE : Scene.Turn.ELSEWHERE;
  }

  /** What the players should know beyond the board. */
  Optional<String> news() {
    if (seat == null) {
      return Optional.empty();
    }
    String opponent = state.seats().of(seat.opponent()).name();
    if (claimIn != null) {
      return Optional.of(
          opponent
              + " is away. "
              + (canClaim()
                  ? "Type claim to end the game, or wait."
                  : "Unless they return, you can claim the game at "
                      + LocalTime.now(ZoneId.systemDefault())
                          .plusSeconds(claimIn)
                          .format(DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT))
                      + "."));
    }
    if (isWaiting() && opponent.isEmpty() && Links.isLoopback(Links.parse(link).getHost())) {
      return Optional.of(
          "That link works on this computer only. For other devices, run: ttt serve --lan");
    }
    return rematchProposed ? Optional.of(opponent + " would like a rematch.") : Optional.empty();
  }
}
