package ttt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static ttt.acceptance.Guest.about;
import static ttt.acceptance.Guest.move;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.cli.Cli;

/** The ways in which an online game ends, or is called off instead. */
class OnlineEndingsTest extends WithServer {
  private static final String NOTHING = "Alice 0-0-0, Bob 0-0-0";

  @Override
  LocalServer newServer() {
    return new LocalServer(folder, false, Map.of(Limit.PLAYER_GAMES, 2));
  }

  @ParameterizedTest
  @CsvSource({"resign, 0", "resign, 1", "cancel, 0", "cancel, 1"})
  void aGameInWhichOneSideHasNotMovedIsCalledOff(String type, int moves) {
    alice.startGameWith(bob);
    if (moves == 1) {
      alice.playWith(bob, "a1");
    }
    assertThat(bob.ask("{'type':'" + type + "'}").path("status").asText()).isEqualTo("cancelled");
    assertThat(ttt.run("history --json").json()).isEmpty();
  }

  @Test
  void aGameInWhichBothHaveMovedCannotBeCalledOff() {
    alice.startGameWith(bob);
    alice.playWith(bob, "a1,b2");
    assertThat(alice.refusalOf("{'type':'cancel'}")).contains("You can resign");
    assertThat(ttt.scores()).isEqualTo(NOTHING);
  }

  @Test
  void aPlayerWhoIsPresentButNeverMovesCanBeClaimedAgainst() {
    alice.startGameWith(bob);
    alice.playWith(bob, "a1,b2,c3");
    server.advance(Duration.ofMinutes(5));
    assertThat(alice.next().toString()).contains("\"claimIn\":0", "\"away\":false");
    assertThat(alice.ask("{'type':'claim'}").path("ending").asText()).isEqualTo("forfeit");
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
  }

  @Test
  void aResignationThatCouldNotBeRecordedIsCountedAfterARestart() throws IOException {
    String id = alice.startGameWith(bob);
    alice.playWith(bob, "a1,b2");
    Path players = folder.resolve("players.json");
    String sound = Files.readString(players);
    Files.writeString(players, "{oops");
    assertThat(bob.ask("{'type':'resign'}").path("notice").asText()).contains("cannot save");
    server.close();
    Files.writeString(players, sound);
    server = new LocalServer(folder);
    alice = server.again(alice);
    JsonNode game = alice.ask(about("watch", id));
    assertThat((game.hasNonNull("result") ? game : alice.next()).path("ending").asText())
        .isEqualTo("resigned");
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
  }

  @Test
  void unplayedComputerGamesMakeWay() {
    assertThat(
            Stream.generate(
                    () ->
                        alice.ask("{'type':'open','opponent':'computer'}").path("status").asText())
                .limit(5))
        .containsOnly("playing");
  }

  @Test
  void aVoidedGameIsGoneForThoseWhoWatchIt() {
    String id = alice.startGameWith(bob);
    alice.playWith(bob, Cli.X_WINS);
    ttt.run("void --yes " + id).ok();
    assertThat(bob.get("/api/games/" + id).statusCode()).isEqualTo(404);
    assertThat(alice.next().path("status").asInt()).isEqualTo(404);
  }

  @Test
  void aWatchThatSearchesHistoryIsHandledBeforeTheNextMessage() {
    String old = ttt.beat("Alice", "Bob");
    String live = alice.startGameWith(bob);
    alice.send(about("watch", old));
    alice.send(about("watch", live));
    alice.send(move(1, "a1"));
    assertThat(Stream.generate(alice::next).limit(3).map(game -> game.path("moves").size()))
        .containsExactly(5, 0, 1);
  }
}
