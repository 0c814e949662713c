package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OnlineIT extends InSandbox {
  private Running server;
  private String address;

  private void serve(String options) {
    server = sandbox.start("exec ttt serve --port 0 " + options);
    address = server.readAddress();
  }

  private Running join(String machine, String arguments) {
    return sandbox.start("exec ttt join --json --data-dir " + machine + " " + arguments);
  }

  @Test
  void twoBotsPlayThroughACrashOfTheServer() {
    serve("");
    assertThat(server.readLine()).contains("ttt serve --lan");
    Running alice = join("a", address + " Alice");
    JsonNode opened = alice.readJson();
    assertThat(opened.path("toMove").isNull()).isTrue();
    Running bob = join("b", opened.path("link").asText() + " Bob");
    alice.readLine();
    alice.type("z9");
    assertThat(alice.readJson().path("error").asText()).contains("off the board");
    alice.type("a1");
    assertThat(bob.readJson().path("position").asText()).isEqualTo("___/___/X__");
    Running watcher = join("c", opened.path("link").asText());
    watcher.readLine();
    server.kill();
    bob.type("a2\nb2");
    alice.type("b1\nc1");
    sandbox.start("exec ttt serve --port " + URI.create(address).getPort());
    assertThat(List.of(alice, bob, watcher))
        .allSatisfy(
            client -> assertThat(client.awaitExit().ok().strip()).endsWith("\"ending\":\"line\"}"));
    assertThat(sandbox.score("Alice")).isEqualTo("1-0-0");
  }

  @Test
  void aKnownNameNeedsAnInvitationAndKeepsItsSeat() {
    serve("--limit away-seconds=1");
    sandbox.sh("ttt add-player Alice").ok();
    assertThat(join("a", address + " Alice").finish().exit()).isEqualTo(1);
    String invitation = sandbox.sh("ttt invite Alice").ok().strip();
    assertThat(join("a", "'" + invitation + "'").finish().json().path("name").asText())
        .isEqualTo("Alice");
    assertThat(join("b", "'" + invitation + "'").finish().exit()).isEqualTo(1);
    sandbox.sh("ttt rename-player Alice Ann").ok();
    Running first = join("a", address + " ann --size 4");
    String link = first.readJson().path("link").asText();
    first.kill();
    Running again = sandbox.start("exec ttt join --data-dir a " + link + " Ann");
    assertThat(again.readLine()).contains("Waiting");
    Running bob = join("b", link + " Bob");
    again.type("a1\nb1");
    bob.type("d4");
    assertThat(bob.finish().exit()).isEqualTo(3);
    assertThat(again.finish().ok()).contains("4×4", "Bob left the game").endsWith("Winner: Ann\n");
  }

  @Test
  void failuresHaveTheirExitCodes() {
    serve("");
    assertThat(sandbox.sh("ttt serve --port 0").err()).contains("Another ttt serve");
    assertThat(
            sandbox.sh("ttt serve --data-dir other --port " + URI.create(address).getPort()).err())
        .contains("Cannot listen", "--port");
    assertThat(join("a", address + "/game/0123456789ab Alice").finish().exit()).isEqualTo(1);
    assertThat(join("a", address + " Alice --size 9").finish().exit()).isEqualTo(2);
    assertThat(sandbox.sh("ttt leaderboard --json").json()).isEmpty();
    server.kill();
    assertThat(join("a", address + " Alice").finish().exit()).isEqualTo(4);
  }

  /** Runs the nginx configuration that the docs give. */
  @Test
  @Tag("tools")
  void playsBehindATlsProxy() throws IOException {
    int port;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    String outside = "https://localhost:" + port;
    serve("--public-url " + outside);
    String site =
        Files.readString(Path.of("docs/online.md"))
            .replaceFirst("(?s).*```nginx\n(.*?)```.*", "$1")
            .replace("443", "127.0.0.1:" + port)
            .replace("http://127.0.0.1:8080", address)
            .replace("/etc/ssl/ttt/", sandbox.folder() + "/");
    Files.writeString(
        sandbox.folder().resolve("nginx.conf"),
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; "
            + Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path temp; ")
                .collect(Collectors.joining())
            + site
            + "}");
    sandbox
        .sh(
            """
        openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost &&
        "$JAVA_HOME/bin/keytool" -importcert -noprompt -file certificate.pem -keystore trust -storepass secret
        """)
        .ok();
    sandbox.start("exec nginx -e stderr -p \"$PWD\" -c nginx.conf");
    sandbox.sh("for try in $(seq 600); do [ -s nginx.pid ] && break; sleep 0.1; done").ok();
    sandbox.with(
        "TTT_JAVA_OPTS",
        "-Djavax.net.ssl.trustStore=trust -Djavax.net.ssl.trustStorePassword=secret");
    Running alice = join("a", outside + " Alice");
    String link = alice.readJson().path("link").asText();
    assertThat(link).startsWith(outside + "/game/");
    Running bob = join("b", link + " Bob");
    alice.type("a1\nb1\nc1");
    bob.type("a2\nb2");
    assertThat(bob.finish().ok()).contains("\"result\":\"X\"");
  }
}
