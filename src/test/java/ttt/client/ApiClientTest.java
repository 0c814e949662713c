package ttt.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ttt.club.roster.Settings;
import ttt.game.RefusedException;
import ttt.protocol.Json;
import ttt.protocol.Me;
import ttt.protocol.ServerMessage;
import ttt.protocol.SettingsObject;
import ttt.store.KeyringFile;

class ApiClientTest {
  @TempDir Path folder;
  private HttpServer server;

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void silenceBeforeTheHeadersTimesOut() throws IOException {
    assertTimesOut(exchange -> {});
  }

  @Test
  void aStalledBodyTimesOut() throws IOException {
    assertTimesOut(
        exchange -> {
          exchange.sendResponseHeaders(200, 100);
          exchange.getResponseBody().write('{');
          exchange.getResponseBody().flush();
        });
  }

  @Test
  void anOversizedBodyIsRefused() throws IOException {
    var client =
        new ApiClient(
            serve(answer(200, " ".repeat(ApiClient.MAX_ANSWER_BYTES) + me("Alice"))), keyring());
    assertThatThrownBy(() -> client.checkBoard(3, 3)).hasMessageContaining("as a ttt server does");
  }

  @Test
  void anotherProgramsPageIsNotBlamedOnTheUser() throws IOException {
    var client = new ApiClient(serve(answer(404, "<html>")), keyring());
    assertThatThrownBy(() -> client.checkGame("g", null)).isInstanceOf(ServerException.class);
  }

  @Test
  void aRefusalKeepsItsReason() throws IOException {
    var client =
        new ApiClient(
            serve(answer(409, Json.write(new ServerMessage.Refusal("Taken.", 409)))), keyring());
    assertThatThrownBy(() -> client.signIn("Alice"))
        .isInstanceOf(RefusedException.class)
        .hasMessage("Taken.");
  }

  @Test
  void aNewNamesCookieIsKept() throws IOException {
    var client = new ApiClient(serve(answer(200, me("Alice"))), keyring());
    client.signIn("Alice");
    assertThat(keyring().cookies(client.origin(), "Alice")).containsExactly("ttt-club=secret");
  }

  private void assertTimesOut(HttpHandler handler) throws IOException {
    var client = new ApiClient(serve(handler), keyring(), Duration.ofMillis(500));
    assertThatThrownBy(() -> client.checkBoard(3, 3))
        .isInstanceOf(ServerException.class)
        .hasMessageContaining("did not answer in time");
  }

  private KeyringFile keyring() {
    return new KeyringFile(folder);
  }

  private static String me(String name) {
    return Json.write(new Me(name, false, null, SettingsObject.of(Settings.UNSET), List.of()));
  }

  private static HttpHandler answer(int status, String body) {
    return exchange -> {
      try (exchange) {
        exchange.getResponseHeaders().add("Set-Cookie", "ttt-club=secret; HttpOnly");
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(body.getBytes(UTF_8));
      }
    };
  }

  private URI serve(HttpHandler handler) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", handler);
    server.start();
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
  }
}
