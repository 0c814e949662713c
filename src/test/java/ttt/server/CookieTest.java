package ttt.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ttt.acceptance.Guest;

class CookieTest {
  @TempDir Path folder;

  private static String name(LocalServer server, String cookies) {
    return new Guest(server.address(), cookies).getJson("/api/me").path("name").asText("");
  }

  @Test
  void aSignInMadeAfterTheFileWasMovedAwayOutlivesARestart() throws IOException {
    String cookie;
    try (var server = new LocalServer(folder)) {
      Files.delete(folder.resolve("sign-ins.json"));
      cookie = server.guest().named("Alice").cookie();
    }
    try (var server = new LocalServer(folder)) {
      assertThat(name(server, "ttt-other=unknown; " + cookie)).isEqualTo("Alice");
    }
  }

  @Test
  void aNewSignInDropsOneUnderAnEarlierCookieName() {
    try (var server = new LocalServer(folder)) {
      String secret = server.guest().named("Alice").cookie().split("=", 2)[1];
      var answer =
          new Guest(server.address(), "ttt-old=" + secret).post("/api/names", "{'name':'Bob'}");
      assertThat(answer.headers().allValues("Set-Cookie"))
          .anyMatch(header -> header.startsWith("ttt-old=;"));
    }
  }

  @Test
  void signingOutEndsEverySignInOfTheBrowser() {
    try (var server = new LocalServer(folder)) {
      String cookies =
          "ttt-old="
              + server.guest().named("Alice").cookie().split("=", 2)[1]
              + "; "
              + server.guest().named("Bob").cookie();
      new Guest(server.address(), cookies).post("/api/sign-out", "");
      assertThat(name(server, cookies)).isEmpty();
    }
  }

  @Test
  void theCookieGoesOnlyToTheApiAndToNoScriptOrOtherSite() {
    try (var server = new LocalServer(folder)) {
      assertThat(
              server
                  .guest()
                  .post("/api/names", "{'name':'Alice'}")
                  .headers()
                  .allValues("Set-Cookie"))
          .singleElement()
          .asString()
          .contains("Path=/api;", "HttpOnly", "SameSite=Strict");
    }
  }

  @Test
  void renewalMovesACookieFromTheOldPath() {
    try (var server = new LocalServer(folder)) {
      Guest alice = server.guest().named("Alice");
      assertThat(alice.get("/api/me").headers().allValues("Set-Cookie"))
          .satisfiesExactly(
              old -> assertThat(old).contains("Path=/;", "Expires=Thu, 01 Jan 1970"),
              renewed -> assertThat(renewed).startsWith(alice.cookie() + "; Path=/api;"));
    }
  }

  @Test
  void signingOutExpiresTheCookieAtBothPaths() {
    try (var server = new LocalServer(folder)) {
      assertThat(
              server
                  .guest()
                  .named("Alice")
                  .post("/api/sign-out", "")
                  .headers()
                  .allValues("Set-Cookie"))
          .allMatch(header -> header.contains("Expires=Thu, 01 Jan 1970"))
          .anyMatch(header -> header.contains("Path=/;"))
          .anyMatch(header -> header.contains("Path=/api;"));
    }
  }
}
