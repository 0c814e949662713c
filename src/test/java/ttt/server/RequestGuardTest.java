package ttt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestGuardTest extends ServerFixture {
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
    start();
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
  void thePageMayLoadNothingFromElsewhere() {
    start();
    assertThat(
            server.guest().get("/").headers().firstValue("Content-Security-Policy").orElseThrow())
        .startsWith("default-src 'none'")
        .doesNotContain("unsafe", "*");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".local", ".LOCAL:8080"})
  void answersToTheNameOfThisMachine(String suffix) throws IOException {
    start();
    String name =
        new String(new ProcessBuilder("uname", "-n").start().getInputStream().readAllBytes(), UTF_8)
            .strip()
            .split("\\.", 2)[0];
    assertThat(statusOf("GET / HTTP/1.1\r\nHost: " + name + suffix + "\r\n\r\n")).isEqualTo(200);
  }

  @Test
  void aRefusedUpgradeSaysWhy() throws IOException {
    start();
    try (Socket socket =
        rawRequest("GET /api/socket HTTP/1.1\r\nHost: other.example\r\n" + UPGRADE + "\r\n")) {
      assertThat(socket.getInputStream().readAllBytes())
          .asString(UTF_8)
          .contains("does not answer to that name");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/, text/html",
    "/game/abc, text/html",
    "/invite, text/html",
    "/assets/main.js, text/javascript",
    "/assets/page.css, text/css",
    "/assets/icon.svg, image/svg+xml"
  })
  void servesThePageAndItsFiles(String path, String type) {
    start();
    HttpResponse<String> answer = server.guest().get(path);
    assertThat(answer.statusCode()).isEqualTo(200);
    assertThat(answer.headers().firstValue("Content-Type").orElseThrow()).startsWith(type);
    assertThat(answer.headers().allValues("Cache-Control")).containsExactly("no-store");
  }

  @ParameterizedTest
  @CsvSource({
    "192.0.2.1, 192.0.2.2, 200",
    "192.0.2.1|192.0.2.9, 192.0.2.2|192.0.2.9, 429",
    "192.0.2.9|192.0.2.1, 192.0.2.9|192.0.2.2, 200",
    "2001:db8::1, 2001:DB8:0:0:ffff::2, 429",
    "2001:db8::1, 2001:db8:0:1::1, 200",
    "::ffff:192.0.2.1, ::ffff:192.0.2.2, 200"
  })
  void behindAProxyLimitsGoByTheLastForwardedNetwork(String first, String second, int status)
      throws IOException {
    server =
        new LocalServer(
            folder,
            new ServerOptions(
                ServerOptions.LOOPBACK,
                0,
                "https://ttt.example.org",
                false,
                new Limits(Map.of(Limit.NAMES, 1))));
    assertThat(statusOf(forwardedName("Ann", first))).isEqualTo(200);
    assertThat(statusOf(forwardedName("Bob", second))).isEqualTo(status);
  }

  /** A request for a name, with an X-Forwarded-For line for each part of {@code lines}. */
  private static String forwardedName(String name, String lines) {
    String body = "{\"name\":\"" + name + "\"}";
    return "POST /api/names HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: %s\r\nContent-Length: %d\r\n\r\n%s"
        .formatted(lines.replace("|", "\r\nX-Forwarded-For: "), body.length(), body);
  }
}
