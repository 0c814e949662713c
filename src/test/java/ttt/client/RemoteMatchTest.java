package ttt.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.Javalin;
import io.javalin.websocket.WsContext;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.game.DrawRule;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.match.MatchState;
import ttt.match.Stakes;
import ttt.protocol.ClientMessage;
import ttt.protocol.Json;
import ttt.protocol.ServerMessage;
import ttt.protocol.ServerMessage.Status;
import ttt.store.KeyringFile;

class RemoteMatchTest {
  private static final MatchState START =
      new MatchState(
          "g",
          new Seats(new Seat.Guest("Alice"), new Seat.Guest("Bob")),
          new TicTacToe(new Rules(3, 3, DrawRule.FULL)),
          Stakes.COUNTED,
          null);
  private static final Square CENTRE = Notation.square("b2", 3);

  @TempDir Path folder;
  private Javalin server;

  @AfterEach
  void stop() {
    server.stop();
  }

  @Test
  void aRequestThatIsNeverAnsweredTimesOut() {
    assertThatThrownBy(() -> join(Duration.ofSeconds(1), (message, socket) -> {}))
        .isInstanceOf(ServerException.class)
        .hasMessageContaining("did not answer in time");
  }

  @Test
  void aMoveLostWithTheConnectionIsSentAgain() {
    var dropped = new AtomicBoolean();
    try (var match =
        join(
            Duration.ofSeconds(10),
            (message, socket) -> {
              if (!(message instanceof ClientMessage.Move)) {
                socket.send(game(START, Mark.X, null, false));
              } else if (dropped.getAndSet(true)) {
                socket.send(game(START.play(CENTRE), Mark.X, null, false));
              } else {
                socket.closeSession();
              }
            })) {
      match.play(CENTRE);
      while (match.scene().state().game().moves().isEmpty()) {
        match.catchUp();
      }
      assertThat(match.scene().state().game().moves()).containsExactly(CENTRE);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "O|0|true|Alice is away. Type claim",
        "O|0|false|Alice has not moved. Type claim",
        "O|30|true|Alice is away. Unless they return",
        "O|30|false|Alice has not moved. Unless they move",
        "X|30|false|Unless you move, Bob can claim the game at"
      })
  void theNoticeSaysWhoCanClaimAndWhy(Mark seat, long claimIn, boolean away, String notice) {
    try (var match = join(game(START, seat, claimIn, away))) {
      assertThat(match.scene().notice()).startsWith(notice);
    }
  }

  @Test
  void thePlayerToMoveCannotClaim() {
    try (var match = join(game(START, Mark.X, 0L, false))) {
      assertThatThrownBy(match::claim).isInstanceOf(RefusedException.class);
    }
  }

  @Test
  void anImpossibleGameIsTheServersFault() {
    String game = game(START.play(CENTRE), Mark.X, null, false).replace("b2", "z9");
    assertThatThrownBy(() -> join(game)).isInstanceOf(ServerException.class);
  }

  private static String game(MatchState state, Mark seat, Long claimIn, boolean away) {
    return Json.write(
        ServerMessage.Game.of(state, Status.PLAYING, seat, null, null, claimIn, away, null));
  }

  private RemoteMatch join(String answer) {
    return join(Duration.ofSeconds(10), (message, socket) -> socket.send(answer));
  }

  private RemoteMatch join(Duration timeout, BiConsumer<ClientMessage, WsContext> script) {
    server =
        Javalin.create(
                config ->
                    config.routes.ws(
                        "/api/socket",
                        ws ->
                            ws.onMessage(
                                socket ->
                                    script.accept(ClientMessage.parse(socket.message()), socket))))
            .start("127.0.0.1", 0);
    var client =
        new ApiClient(
            URI.create("http://127.0.0.1:" + server.port()), new KeyringFile(folder), timeout);
    return new RemoteMatch(client, "ttt-club=secret", new ClientMessage.Join("g"), false);
  }
}
