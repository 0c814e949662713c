package ttt.client;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.game.Mark;
import ttt.game.UserText;
import ttt.match.MatchState;
import ttt.match.Scene;
import ttt.protocol.Links;
import ttt.protocol.ServerMessage;
import ttt.protocol.ServerMessage.Status;

/**
 * What the server last said of a game, and what that means for this terminal.
 *
 * @param link the game's link, by the server's outside address if it has one
 */
record RemoteGame(ServerMessage.Game message, MatchState state, String link) {
  static RemoteGame of(ServerMessage.Game message, String origin) {
    MatchState state = message.game().toState();
    String link = message.link() == null ? Links.game(origin, state.id()) : message.link();
    return new RemoteGame(message, state, UserText.printable(link));
  }

  /** The side that this terminal plays; null if it watches. */
  @Nullable Mark seat() {
    return message.seat();
  }

  boolean isPlaying() {
    return message.status() == Status.PLAYING;
  }

  boolean isWaiting() {
    return message.status() == Status.WAITING;
  }

  boolean canClaim() {
    return turn() == Scene.Turn.ELSEWHERE && message.claimIn() != null && message.claimIn() == 0;
  }

  Scene.Turn turn() {
    if (!isPlaying()) {
      return isWaiting() ? Scene.Turn.WAITING : Scene.Turn.ENDED;
    }
    return seat() == null
        ? Scene.Turn.WATCHED
        : seat() == state.game().toMove() ? Scene.Turn.HERE : Scene.Turn.ELSEWHERE;
  }

  /** What the players should know beyond the board. */
  Optional<String> news() {
    Mark seat = seat();
    if (seat == null) {
      return Optional.empty();
    }
    String opponent = state.seats().of(seat.opponent()).name();
    if (message.claimIn() != null) {
      return Optional.of(claimNews(opponent, message.claimIn()));
    }
    if (isWaiting() && opponent.isEmpty() && Links.isLoopback(Links.parse(link).getHost())) {
      return Optional.of(
          "That link works on this computer only. For other devices, run: ttt serve --lan");
    }
    return message.rematch() == null
        ? Optional.empty()
        : Optional.of(opponent + " would like a rematch.");
  }

  private String claimNews(String opponent, long seconds) {
    String when =
        seconds == 0
            ? "now"
            : "at "
                + LocalTime.now(ZoneId.systemDefault())
                    .plusSeconds(seconds)
                    .format(DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT));
    if (turn() == Scene.Turn.HERE) {
      return "Unless you move, " + opponent + " can claim the game " + when + ".";
    }
    String delay = opponent + (message.away() ? " is away. " : " has not moved. ");
    return canClaim()
        ? delay + "Type claim to end the game, or wait."
        : delay
            + "Unless they "
            + (message.away() ? "return" : "move")
            + ", you can claim the game "
            + when
            + ".";
  }
}
