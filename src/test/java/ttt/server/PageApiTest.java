package ttt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static ttt.acceptance.Guest.about;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.cli.Cli;

/** What the page needs of the server, beyond playing a game. */
class PageApiTest extends WithServer {
  private static final String KEY = "0123456789abcdef".repeat(2);

  private String offerRematch() {
    alice.startGameWith(bob);
    String id = alice.playWith(bob, Cli.X_WINS).path("id").asText();
    alice.ask("{'type':'rematch'}");
    alice.next();
    bob.next();
    return id;
  }

  @Test
  void whoeverOpensAGameAsOGetsThatSideWhenItBegins() {
    String id = alice.ask("{'type':'open','side':'O'}").path("id").asText();
    assertThat(bob.ask(about("join", id)).path("seat").asText()).isEqualTo("X");
    assertThat(alice.next().path("seat").asText()).isEqualTo("O");
  }

  @Test
  void theComputerMovesFirstAgainstO() {
    alice.ask("{'type':'open','side':'O','opponent':'computer:easy'}");
    JsonNode game =
        alice.ask(
            about("watch", alice.getJson("/api/me").path("games").get(0).path("id").asText()));
    assertThat(game.path("x").asText()).isEqualTo("computer:easy");
  }

  @Test
  void aRematchCanBeDeclined() {
    offerRematch();
    assertThat(bob.ask("{'type':'decline'}").path("rematch").isNull()).isTrue();
    assertThat(alice.next().path("status").asText()).isEqualTo("cancelled");
  }

  @Test
  void aRematchIsOfferedOnlyOnTheGameThatItFollows() {
    String old = ttt.beat("Alice", "Bob");
    offerRematch();
    assertThat(bob.getJson("/api/games/" + old).path("rematch").isNull()).isTrue();
  }

  @Test
  void aWatcherIsToldOfARematchThatHasBegun() {
    String finished = offerRematch();
    String next = bob.ask("{'type':'rematch'}").path("id").asText();
    assertThat(
            server.guest().getJson("/api/games/" + finished).path("details").path("next").asText())
        .isEqualTo(next);
  }

  @Test
  void aNewNameWhoseAnswerWasLostCanBeAskedForAgainWithItsKey() {
    String body = "{'name':'Carol','key':'%s'}";
    server.guest().post("/api/names", body.formatted(KEY));
    assertThat(
            server.guest().post("/api/names", body.formatted(KEY.replace('0', '1'))).statusCode())
        .isEqualTo(409);
    assertThat(server.guest().post("/api/names", body.formatted(KEY)).body())
        .contains("\"name\":\"Carol\"");
  }

  @Test
  void anInvitationSaysWhomItIsForUntilItIsUsed() {
    String body = "{'invitation':'" + ttt.run("invite Bob").ok().strip().split("#", 2)[1] + "'}";
    assertThat(server.guest().post("/api/invitation", body).body())
        .isEqualTo("{\"name\":\"Bob\"}\n");
    server.guest().post("/api/sign-in", body);
    assertThat(server.guest().post("/api/invitation", body).body()).contains("has been used");
  }

  @Test
  void aRefusalHasAFormWithNoAdviceForTheHost() {
    assertThat(
            Sandbox.parse(server.guest().post("/api/names", "{'name':'Bob'}").body())
                .path("plain")
                .asText())
        .contains("is taken")
        .doesNotContain("ttt ");
  }

  @Test
  void aPlayersOwnRowFollowsTheLeaders() {
    ttt.beat("Alice", "Bob");
    assertThat(bob.getJson("/api/leaderboard?top=1&name=Bob").findValuesAsText("rank"))
        .containsExactly("1", "2");
  }

  @Test
  void historyCanBeOnePlayers() {
    String own = ttt.beat("Bob", "computer");
    ttt.beat("Alice", "computer");
    assertThat(bob.getJson("/api/history?name=Bob").findValuesAsText("id")).containsExactly(own);
  }

  @Test
  void aFinishedGameIsReviewedAsTheCommandDoes() {
    String id = ttt.beat("Alice", "Bob");
    String review =
        Stream.generate(() -> bob.get("/api/games/" + id + "/review"))
            .filter(answer -> answer.statusCode() != 202)
            .findFirst()
            .orElseThrow()
            .body();
    assertThat(Sandbox.parse(review).path("mistakes"))
        .isNotEmpty()
        .isEqualTo(ttt.run("replay --json").json().path("mistakes"));
  }

  @Test
  void aGameInProgressIsNotReviewed() {
    assertThat(bob.get("/api/games/" + alice.startGameWith(bob) + "/review").statusCode())
        .isEqualTo(400);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/nope", "/game/", "/game"})
  void anUnknownAddressGetsThePage(String path) {
    assertThat(bob.get(path).body()).startsWith("<!doctype html>");
  }
}
