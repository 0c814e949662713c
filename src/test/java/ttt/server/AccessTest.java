package ttt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static ttt.acceptance.Guest.move;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Guest;
import ttt.cli.Cli;
import ttt.match.Background;

class AccessTest {
  private static final String UPGRADE =
      "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

  @TempDir Path folder;
  private LocalServer server;

  private void start(boolean inviteOnly, Map<Limit, Integer> limits) {
    server = new LocalServer(folder, inviteOnly, limits);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private String invitation(String name) {
    return "{'invitation':'"
        + new Cli(folder).run("invite " + name).ok().strip().split("#", 2)[1]
        + "'}";
  }

  @Test
  void aNameBelongsToWhoeverTookItFirstAndItsSecretIsNotStored() throws IOException {
    start(false, Map.of());
    Guest alice = server.guest();
    assertThat(
            alice
                .post("/api/names", "{'name':'Alice'}")
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow())
        .contains("HttpOnly", "SameSite=Strict");
    assertThat(server.guest().post("/api/names", "{'name':' ALICE'}").statusCode()).isEqualTo(409);
    assertThat(server.guest().post("/api/names", "{'name':'computer'}").statusCode())
        .isEqualTo(400);
    assertThat(alice.getJson("/api/me").path("name").asText()).isEqualTo("Alice");
    assertThat(folder.toFile().listFiles())
        .allSatisfy(
            file -> assertThat(file).content().doesNotContain(alice.cookie().split("=", 2)[1]));
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(folder.resolve("sign-ins.json"))))
        .isEqualTo("rw-------");
    Guest stolen = server.again(alice);
    alice.post("/api/sign-out", "");
    assertThat(stolen.getJson("/api/me").path("name").isNull()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {".sign-ins.json.tmp", ".players.json.tmp"})
  void aNameThatCouldNotBeSavedStaysFree(String temporary) throws IOException {
    start(false, Map.of());
    Path inTheWay = Files.createDirectories(folder.resolve(temporary).resolve("full"));
    assertThat(server.guest().post("/api/names", "{'name':'Alice'}").statusCode()).isEqualTo(503);
    Files.delete(inTheWay);
    assertThat(server.guest().named("Alice").getJson("/api/me").path("name").asText())
        .isEqualTo("Alice");
  }

  @Test
  void anInvitationWorksOnceAndForADay() throws IOException {
    Files.copy(Path.of("players.json.example"), folder.resolve("players.json"));
    String early = invitation("Alice");
    start(true, Map.of());
    String late = invitation("Bob");
    assertThat(server.guest().post("/api/names", "{'name':'Carol'}").statusCode()).isEqualTo(403);
    Guest alice = server.guest();
    assertThat(alice.post("/api/sign-in", early).body()).contains("\"name\":\"Alice\"");
    assertThat(server.guest().post("/api/sign-in", early).body()).contains("has been used");
    String cookieName = alice.cookie().split("=", 2)[0];
    assertThat(
            new Guest(server.address(), cookieName + "=" + late.split("'", -1)[3])
                .getJson("/api/me")
                .path("name")
                .isNull())
        .isTrue();
    assertThat(
            server
                .guest()
                .post("/api/sign-in", "{'invitation':'" + alice.cookie().split("=", 2)[1] + "'}")
                .statusCode())
        .isEqualTo(400);
    server.advance(Duration.ofHours(25));
    assertThat(server.guest().post("/api/sign-in", late).body()).contains("expired");
  }

  @Test
  void eachClubHasACookieOfItsOwn(@TempDir Path other) {
    start(false, Map.of());
    try (var second = new LocalServer(other)) {
      assertThat(
              Stream.of(server, second)
                  .map(club -> club.guest().named("Alice").cookie().split("=", 2)[0]))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void removingAPlayerSignsThemOutAtOnce() {
    start(false, Map.of());
    Guest alice = server.guest().named("Alice");
    Guest bob = server.guest().named("Bob");
    alice.startGameWith(bob);
    new Cli(folder).run("remove-player --yes Alice").ok();
    new Cli(folder).run("add-player Alice").ok();
    assertThat(alice.refusalOf(move(1, "a1"))).contains("not signed in");
    JsonNode left = bob.next();
    assertThat(left.path("claimIn").isInt()).isTrue();
  }

  @Test
  void restoringARemovedPlayerDoesNotLetTheirDevicesBackIn() throws IOException {
    start(false, Map.of());
    Guest alice = server.guest().named("Alice");
    Guest bob = server.guest().named("Bob");
    byte[] before = Files.readAllBytes(folder.resolve("players.json"));
    new Cli(folder).run("remove-player --yes Alice").ok();
    Files.write(folder.resolve("players.json"), before);
    assertThat(alice.getJson("/api/leaderboard")).hasSize(2);
    assertThat(alice.getJson("/api/me").path("name").isNull()).isTrue();
    assertThat(bob.getJson("/api/me").path("name").asText()).isEqualTo("Bob");
  }

  @ParameterizedTest
  @CsvSource({
    "/api/me, localhost, , 200",
    "/api/me, localhost, http://localhost, 200",
    "/api/me, other.example, , 403",
    "/api/me, localhost, http://other.example, 403",
    "/api/me, localhost, null, 403",
    "/api/me, localhost, http://localhost:1, 403",
    "/api/socket, localhost, http://localhost, 101",
    "/api/socket, localhost, http://other.example, 403",
    "/api/socket, other.example, http://other.example, 403",
    "/other/socket, localhost, , 404",
    "/assets/nothing.js, localhost, , 404",
    "/api/reset, localhost, , 404"
  })
  void checksHostAndOrigin(String path, String host, String origin, int status) throws IOException {
    start(false, Map.of());
    String upgrade = path.endsWith("socket") ? UPGRADE : "";
    try (Socket socket =
        rawRequest(
            "GET "
                + path
                + " HTTP/1.1\r\nHost: "
                + host
                + "\r\n"
                + (origin == null ? "" : "Origin: " + origin + "\r\n")
                + upgrade
                + "\r\n")) {
      assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
          .isEqualTo("HTTP/1.1 " + status);
    }
  }

  @Test
  void aSocketDeclinesTheCompressionThatBrowsersOffer() throws IOException {
    start(false, Map.of());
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
  void thePageMayLoadNothingFromElsewhere() {
    start(false, Map.of());
    assertThat(
            server.guest().get("/").headers().firstValue("Content-Security-Policy").orElseThrow())
        .startsWith("default-src 'none'")
        .doesNotContain("unsafe", "*");
  }

  @Test
  void eachLimitIsRefusedWithTheOptionThatRaisesIt() {
    start(
        false,
        Map.of(
            Limit.NAMES, 2, Limit.PLAYER_GAMES, 2, Limit.GAMES, 3, Limit.ADDRESS_CONNECTIONS, 2));
    Guest alice = server.guest().named("Alice");
    Guest bob = server.guest().named("Bob");
    assertThat(server.guest().post("/api/names", "{'name':'Carol'}").body())
        .contains("--limit names=");
    assertThat(alice.post("/api/sign-in", "x".repeat(2_000)).body())
        .contains("--limit message-bytes=");
    alice.ask("{'type':'open','opponent':'computer'}");
    alice.ask("{'type':'open','opponent':'computer'}");
    assertThat(alice.refusalOf("{'type':'open'}")).contains("--limit player-games=");
    assertThat(bob.refusalOf("{'type':'open','size':7}")).contains("limit of 6");
    assertThat(bob.refusalOf("[".repeat(500))).contains("nested at most");
    bob.ask("{'type':'open'}");
    assertThat(bob.refusalOf("{'type':'open'}")).contains("--limit games=");
    Guest third = server.guest();
    third.connect();
    assertThat(third.next().path("error").asText()).contains("--limit address-connections=");
    assertThat(bob.ask("x".repeat(2_000)).path("type").asText()).isEqualTo("closed");
  }

  @ParameterizedTest
  @CsvSource({"1024, 200", "1025, 413"})
  void aBodyThatComesInPiecesIsHeldToTheLimitAsAWhole(int length, int status) throws IOException {
    start(false, Map.of());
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
    start(false, Map.of());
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
  void aBinaryMessageIsHeldToTheLimitToo() {
    start(false, Map.of());
    Guest guest = server.guest();
    guest.sendBytes(new byte[2_000]);
    assertThat(guest.next().path("type").asText()).isEqualTo("closed");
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
  void clientsThatStallHoldUpNoGameAndNoPage() throws IOException {
    start(false, Map.of());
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
    start(false, Map.of());
    Guest alice = server.guest().named("Alice");
    Guest bob = server.guest().named("Bob");
    byte[] pongs = HexFormat.of().parseHex("8a8000000000".repeat(10_000));
    List<Socket> noisy = new ArrayList<>();
    for (int i = 0; i < Port.THREADS; i++) {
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

  private Socket rawRequest(String text) throws IOException {
    var socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort());
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }
}
