package ttt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static ttt.acceptance.Guest.about;
import static ttt.acceptance.Guest.move;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.Mangler;
import ttt.acceptance.Guest;
import ttt.cli.Cli;

class OnlineGameTest extends WithServer {
  @Test
  void aResultIsOnDiskWhenItIsAnnouncedAndSharesTheLocalLeaderboard() {
    String id = alice.startGameWith(bob);
    assertThat(alice.playWith(bob, Cli.X_WINS).path("result").asText()).isEqualTo("X");
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
    ttt.beat("Bob", "Alice");
    assertThat(alice.get("/api/leaderboard").body())
        .isEqualTo(ttt.run("leaderboard --json").ok())
        .contains("50.00");
    assertThat(alice.getJson("/api/history").findValuesAsText("id")).hasSize(2).endsWith(id);
    assertThat(server.guest().ask(about("watch", ttt.beat("Bob", "Alice"))).path("status").asText())
        .isEqualTo("over");
  }

  @Test
  void checksSeatTurnNumberAndSquareAndIgnoresARepeat() {
    String id = alice.startGameWith(bob);
    Guest carol = server.guest().named("Carol");
    assertThat(carol.refusalOf(move(1, "a1"))).contains("a game first");
    assertThat(carol.refusalOf(about("join", id))).contains("no free seat");
    assertThat(carol.ask(about("watch", id)).path("seat").isNull()).isTrue();
    assertThat(
            List.of(
                move(1, "a1"),
                "{'type':'resign'}",
                "{'type':'draw'}",
                "{'type':'claim'}",
                "{'type':'rematch'}"))
        .allSatisfy(message -> assertThat(carol.refusalOf(message)).contains("no seat"));
    assertThat(server.guest().refusalOf(about("join", id))).contains("not signed in");
    assertThat(bob.refusalOf(move(1, "a1"))).contains("not your turn");
    assertThat(alice.refusalOf(move(2, "a1"))).contains("number 1");
    assertThat(alice.refusalOf("{'type':'draw'}")).contains("can still be won");
    assertThat(alice.refusalOf("{'type':'rematch'}")).contains("finished game");
    alice.playWith(bob, "a1,b2");
    alice.send(move(1, "a1"));
    assertThat(alice.refusalOf(move(3, "b2"))).contains("taken");
    assertThat(alice.getJson("/api/games/" + id).path("moves")).hasSize(2);
  }

  @Test
  void lookingTakesNoSeatAndOnePlayerCannotTakeBoth() {
    String id =
        alice.ask("{'type':'open','size':5,'winLength':4,'opponent':'anyone'}").path("id").asText();
    server.again(alice).ask("{'type':'open'}");
    assertThat(bob.get("/game/" + id).statusCode()).isEqualTo(200);
    assertThat(bob.ask(about("watch", id)).path("status").asText()).isEqualTo("waiting");
    assertThat(server.again(alice).ask(about("join", id)).path("o").isNull()).isTrue();
    assertThat(alice.refusalOf(move(1, "a1"))).contains("not begun");
    assertThat(bob.getJson("/api/lobby").findValuesAsText("id")).containsExactly(id);
    assertThat(alice.getJson("/api/me").path("games")).hasSize(2);
    assertThat(alice.ask("{'type':'resign'}").path("status").asText()).isEqualTo("cancelled");
    assertThat(bob.getJson("/api/lobby")).isEmpty();
  }

  @Test
  void aRematchSwapsSidesAndIsKeptForTheOpponent() {
    alice.startGameWith(bob);
    alice.playWith(bob, Cli.X_WINS);
    assertThat(alice.ask("{'type':'rematch'}").path("rematch").isNull()).isTrue();
    String rematch = alice.next().path("id").asText();
    assertThat(bob.getJson("/api/me").path("games").findValuesAsText("id"))
        .containsExactly(rematch);
    assertThat(server.guest().named("Carol").refusalOf(about("join", rematch)))
        .contains("no free seat");
    assertThat(bob.next().path("rematch").asText()).isEqualTo(rematch);
    assertThat(bob.ask("{'type':'rematch'}").path("seat").asText()).isEqualTo("X");
    assertThat(alice.next().path("id").asText()).isEqualTo(rematch);
    bob.playWith(alice, Cli.X_WINS);
    assertThat(ttt.scores()).startsWith("Alice 1-0-1, Bob 1-0-1");
  }

  @Test
  void anOfferOfARematchOutlivesARestartAndCanBeWithdrawn() {
    String first = alice.startGameWith(bob);
    alice.playWith(bob, Cli.X_WINS);
    alice.ask("{'type':'rematch'}");
    String rematch = alice.next().path("id").asText();
    server.close();
    server = new LocalServer(folder);
    alice = server.again(alice);
    bob = server.again(bob);
    assertThat(bob.ask(about("watch", first)).path("rematch").asText()).isEqualTo(rematch);
    alice.ask(about("watch", rematch));
    alice.ask("{'type':'resign'}");
    assertThat(bob.next().path("rematch").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "a1, cancelled, 'Alice 0-0-0, Bob 0-0-0'",
    "'a1,b2,c3', over, 'Alice 1-0-0, Bob 0-0-1'"
  })
  void aPlayerWhoStaysAwayOnTheirTurnCanBeClaimedAgainst(
      String moves, String status, String scores) {
    String id = alice.startGameWith(bob);
    alice.playWith(bob, moves);
    server.advance(Duration.ofSeconds(150));
    assertThat(alice.refusalOf("{'type':'claim'}")).contains("120 seconds");
    bob.disconnect();
    assertThat(alice.next().path("claimIn").asInt()).isBetween(60, 120);
    assertThat(alice.refusalOf("{'type':'claim'}")).contains("120 seconds");
    bob.ask(about("watch", id));
    assertThat(alice.next().path("claimIn").isNull()).isTrue();
    bob.disconnect();
    alice.next();
    server.advance(Duration.ofMinutes(2));
    assertThat(alice.next().path("claimIn").toString()).isEqualTo("0");
    assertThat(alice.ask("{'type':'claim'}").path("status").asText()).isEqualTo(status);
    assertThat(ttt.scores()).isEqualTo(scores);
  }

  @ParameterizedTest
  @CsvSource({
    "leaderboard?by=rating, leaderboard --by rating",
    "leaderboard?since=2020-01-01, leaderboard --since 2020-01-01",
    "stats?name=Bob, stats Bob"
  })
  void theServerAnswersWithWhatTheCommandsPrint(String request, String command) {
    alice.get("/api/" + request);
    ttt.beat("Alice", "Bob");
    assertThat(alice.get("/api/" + request).body()).isEqualTo(ttt.run(command + " --json").ok());
  }

  @Test
  void anIdleGameExpires() {
    alice.startGameWith(bob);
    server.advance(Duration.ofHours(3));
    assertThat(alice.next().path("status").asText()).isEqualTo("cancelled");
    assertThat(alice.getJson("/api/me").path("games")).isEmpty();
  }

  @Test
  void theComputerPlaysAndItsGamesDoNotCount() {
    assertThat(alice.refusalOf("{'type':'open','size':5,'opponent':'computer:trained'}"))
        .contains("computer:hard");
    for (String level : List.of("computer:trained", "computer")) {
      alice.ask("{'type':'open','opponent':'" + level + "'}");
      alice.ask(move(1, "a1"));
      assertThat(alice.next().path("position").asText()).isEqualTo("___/_O_/X__");
    }
    assertThat(alice.ask("{'type':'resign'}").path("counts").asBoolean()).isFalse();
    assertThat(ttt.run("history Alice computer").ok()).contains("Alice 0, computer 1");
  }

  @Test
  void afterACrashOpenGamesGoOnAndFinishedOnesStayFinished() throws IOException {
    String open = alice.startGameWith(bob);
    alice.playWith(bob, "a1,b2");
    Guest x = server.again(alice);
    Guest o = server.again(bob);
    String finished = x.startGameWith(o);
    x.playWith(o, "a1,a2,b1,b2");
    String journal = Files.readString(folder.resolve("online.jsonl"));
    x.ask(move(5, "c1"));
    server.close();
    Files.writeString(folder.resolve("online.jsonl"), journal + "{\"version\":1,\"id\":\"to");
    server = new LocalServer(folder);
    alice = server.again(alice);
    assertThat(alice.ask(about("watch", finished)).path("status").asText()).isEqualTo("over");
    assertThat(alice.ask(about("watch", open)).path("toMove").asText()).isEqualTo("X");
    assertThat(alice.ask(move(3, "c3")).path("moves")).hasSize(3);
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
  }

  @Test
  void aResultThatCannotBeSavedIsNotAnnouncedUntilItIs() throws IOException {
    alice.startGameWith(bob);
    alice.playWith(bob, "a1,a2,b1,b2");
    String players = Files.readString(folder.resolve("players.json"));
    Files.writeString(folder.resolve("players.json"), "{oops");
    assertThat(alice.ask(move(5, "c1")).path("notice").asText())
        .contains("cannot save")
        .doesNotContain(folder.toString());
    assertThat(server.log).anyMatch(message -> message.contains("players.json"));
    Files.writeString(folder.resolve("players.json"), players);
    assertThat(alice.next().path("result").asText()).isEqualTo("X");
  }

  @Test
  void mangledMessagesGetRefusalsAndNeverHarmTheServer(@TempDir Path scratch) {
    var random = new SplittableRandom(1);
    try (var fuzzed =
        new LocalServer(
            scratch,
            false,
            Map.of(
                Limit.REQUESTS,
                1_000_000,
                Limit.PLAYER_GAMES,
                1_000_000,
                Limit.GAMES,
                1_000_000))) {
      Guest guest = fuzzed.guest().named("Alice");
      List<String> samples =
          List.of(
              "{'type':'open','size':4,'winLength':3,'opponent':'computer:easy'}",
              move(1, "a1"),
              about("watch", "0123456789ab"),
              about("join", "x"),
              "{'type':'resign'}",
              "{'type':'rematch'}");
      for (int i = 0; i < Mangler.TRIES; i++) {
        guest.send(Mangler.mangle(samples.get(random.nextInt(samples.size())), random));
        // A client that falls far behind is dropped.
        if (i % 20 == 19) {
          guest.send("{'type':'last'}");
          for (JsonNode answer = guest.next();
              !answer.toString().contains("\\\"last");
              answer = guest.next()) {
            assertThat(answer.path("type").asText()).isIn("game", "error");
          }
        }
      }
      assertThat(fuzzed.log).isEmpty();
    }
  }
}
