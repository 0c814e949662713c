package ttt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.acceptance.Guest;
import ttt.cli.Cli;
import ttt.match.Background;

class LimitsTest extends ServerFixture {
  @Test
  void tooManyNamesAreRefused() {
    start(Limit.NAMES, 1);
    server.guest().named("Alice");
    assertThat(server.guest().post("/api/names", "{'name':'Bob'}").body())
        .contains("--limit names=");
  }

  @Test
  void tooLongABodyIsRefused() {
    start();
    Guest alice = server.guest().named("Alice");
    assertThat(alice.post("/api/sign-in", "x".repeat(2_000)).body())
        .contains("--limit message-bytes=");
  }

  @Test
  void tooManyGamesOfOnePlayerAreRefused() {
    start(Limit.PLAYER_GAMES, 1);
    Guest alice = server.guest().named("Alice");
    alice.startGameWith(server.guest().named("Bob"));
    assertThat(server.again(alice).refusalOf("{'type':'open'}")).contains("--limit player-games=");
  }

  @Test
  void tooManyGamesAreRefused() {
    start(Limit.GAMES, 1);
    Guest alice = server.guest().named("Alice");
    alice.ask("{'type':'open'}");
    assertThat(server.guest().named("Bob").refusalOf("{'type':'open'}")).contains("--limit games=");
  }

  @Test
  void tooLargeABoardIsRefused() {
    start();
    Guest alice = server.guest().named("Alice");
    assertThat(alice.refusalOf("{'type':'open','size':7}")).contains("limit of 6");
  }

  @Test
  void tooDeepAMessageIsRefused() {
    start();
    Guest alice = server.guest().named("Alice");
    assertThat(alice.refusalOf("{'a':" + "[".repeat(500))).contains("nested at most");
  }

  @ParameterizedTest
  @CsvSource({"CONNECTIONS, connections", "ADDRESS_CONNECTIONS, address-connections"})
  void tooManySocketsAreRefused(Limit limit, String option) {
    start(limit, 1);
    server.guest().ask("{}");
    Guest second = server.guest();
    second.connect();
    assertThat(second.next().path("error").asText()).contains("--limit " + option + "=");
  }

  @Test
  void tooLongAMessageClosesTheSocket() {
    start();
    assertThat(server.guest().ask("x".repeat(2_000)).path("type").asText()).isEqualTo("closed");
  }

  @Test
  void aBinaryMessageIsHeldToTheLimitToo() {
    start();
    Guest guest = server.guest();
    guest.sendBytes(new byte[2_000]);
    assertThat(guest.next().path("type").asText()).isEqualTo("closed");
  }

  @ParameterizedTest
  @CsvSource({"1024, 200", "1025, 413"})
  void aBodyThatComesInPiecesIsHeldToTheLimitAsAWhole(int length, int status) throws IOException {
    start();
    try (Socket socket =
        rawRequest(
            "POST /api/names HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n")) {
      String name = "{\"name\":\"Alice\"}";
      for (String piece : List.of(" ".repeat(length - name.length()), name)) {
        socket
            .getOutputStream()
            .write("%x\r\n%s\r\n".formatted(piece.length(), piece).getBytes(UTF_8));
      }
      if (status == 200) {
        socket.getOutputStream().write("0\r\n\r\n".getBytes(UTF_8));
      }
      assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).endsWith(" " + status);
    }
  }

  @ParameterizedTest
  @CsvSource({"other.example, 403", "localhost, 413"})
  void aRefusalThatLeavesABodyUnreadSaysThatItHangsUp(String host, int status) throws IOException {
    start();
    try (Socket socket =
        rawRequest(
            "POST /api/names HTTP/1.1\r\nHost: %s\r\nContent-Length: 9999\r\n\r\n%2000s"
                .formatted(host, ""))) {
      assertThat(socket.getInputStream().readAllBytes())
          .asString(UTF_8)
          .startsWith("HTTP/1.1 " + status)
          .contains("Connection: close");
    }
  }

  @Test
  void aGameThatWasOpenedAndLeftMakesWayForTheNext() {
    start(false, Map.of(Limit.PLAYER_GAMES, 2));
    Guest alice = server.guest().named("Alice");
    assertThat(Stream.generate(() -> alice.ask("{'type':'open'}").path("status").asText()).limit(5))
        .containsOnly("waiting");
    assertThat(alice.getJson("/api/me").path("games")).hasSize(2);
  }

  @Test
  void tooManyRequestsAreRefused() {
    start(false, Map.of(Limit.REQUESTS, 1));
    assertThat(
            Stream.generate(() -> server.guest().get("/api/me"))
                .limit(200)
                .filter(response -> response.statusCode() == 429)
                .findFirst()
                .orElseThrow()
                .body())
        .contains("--limit requests=");
  }

  @Test
  void aSocketDeclinesTheCompressionThatBrowsersOffer() throws IOException {
    start();
    try (Socket socket =
        rawRequest(
            "GET /api/socket HTTP/1.1\r\nHost: localhost\r\n"
                + UPGRADE
                + "Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n")) {
      assertThat(
              new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                  .lines()
                  .takeWhile(line -> !line.isEmpty()))
          .startsWith("HTTP/1.1 101 Switching Protocols")
          .noneMatch(line -> line.contains("deflate"));
    }
  }

  @Test
  void clientsThatStallHoldUpNoGameAndNoPage() throws IOException {
    start();
    Guest alice = server.guest().named("Alice");
    Guest bob = server.guest().named("Bob");
    List<Socket> stalled = new ArrayList<>();
    for (int i = 0; i < 250; i++) {
      stalled.add(
          rawRequest("POST /api/names HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"));
    }
    alice.startGameWith(bob);
    assertThat(alice.playWith(bob, Cli.X_WINS).path("result").asText()).isEqualTo("X");
    assertThat(alice.getJson("/api/leaderboard")).hasSize(2);
    for (Socket socket : stalled) {
      assertThat(socket.getInputStream().available()).isZero();
      socket.close();
    }
  }

  @Test
  void clientsThatNeverStopSendingHoldUpNoGame() throws IOException {
    start();
    Guest alice = server.guest().named("Alice");
    Guest bob = server.guest().named("Bob");
    byte[] pongs = HexFormat.of().parseHex("8a8000000000".repeat(10_000));
    List<Socket> noisy = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      Socket socket =
          rawRequest("GET /api/socket HTTP/1.1\r\nHost: localhost\r\n" + UPGRADE + "\r\n");
      noisy.add(socket);
      assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).endsWith("101");
      socket.getOutputStream().write(pongs);
      Background.run(() -> repeatUntilClosed(pongs, socket));
    }
    alice.startGameWith(bob);
    assertThat(alice.playWith(bob, Cli.X_WINS).path("result").asText()).isEqualTo("X");
    for (Socket socket : noisy) {
      socket.close();
    }
  }

  private static void repeatUntilClosed(byte[] bytes, Socket socket) {
    try {
      while (!socket.isClosed()) {
        socket.getOutputStream().write(bytes);
      }
    } catch (IOException ignored) {
      // Closed.
    }
  }
}
