package ttt.server;

import static org.assertj.core.api.Assertions.assertThat;
import static ttt.acceptance.Guest.move;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Guest;
import ttt.cli.Cli;

class SignInTest extends ServerFixture {
  private String invitation() {
    new Cli(folder).run("add-player Alice").ok();
    return new Cli(folder).run("invite Alice").ok().strip().split("#", 2)[1];
  }

  private HttpResponse<String> redeem(String invitation) {
    return server.guest().post("/api/sign-in", "{'invitation':'" + invitation + "'}");
  }

  @Test
  void aNameBelongsToWhoeverTookItFirst() {
    start();
    Guest alice = server.guest().named("Alice");
    assertThat(server.guest().post("/api/names", "{'name':' ALICE'}").statusCode()).isEqualTo(409);
    assertThat(nameOf(alice)).isEqualTo("Alice");
  }

  @Test
  void aReservedNameIsRefused() {
    start();
    assertThat(server.guest().post("/api/names", "{'name':'computer'}").statusCode())
        .isEqualTo(400);
  }

  @Test
  void theSecretIsNotStored() {
    start();
    Guest alice = server.guest().named("Alice");
    assertThat(folder.toFile().listFiles())
        .allSatisfy(file -> assertThat(file).content().doesNotContain(secretOf(alice)));
  }

  @Test
  void onlyTheHostMayReadTheSignIns() throws IOException {
    start();
    assertThat(Files.getPosixFilePermissions(folder.resolve("sign-ins.json")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void signingOutEndsCopiesOfTheCookie() {
    start();
    Guest alice = server.guest().named("Alice");
    Guest copy = server.again(alice);
    alice.post("/api/sign-out", "");
    assertThat(nameOf(copy)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {".sign-ins.json.tmp", ".players.json.tmp"})
  void aNameThatCouldNotBeSavedStaysFree(String temporary) throws IOException {
    start();
    Path inTheWay = Files.createDirectories(folder.resolve(temporary).resolve("full"));
    assertThat(server.guest().post("/api/names", "{'name':'Alice'}").statusCode()).isEqualTo(503);
    Files.delete(inTheWay);
    assertThat(server.guest().named("Alice").getJson("/api/me").path("name").asText())
        .isEqualTo("Alice");
  }

  @Test
  void aClubByInvitationTakesNoNewName() {
    start(true, Map.of());
    assertThat(server.guest().post("/api/names", "{'name':'Carol'}").statusCode()).isEqualTo(403);
  }

  @Test
  void anInvitationWorksOnce() {
    start(true, Map.of());
    String invitation = invitation();
    assertThat(redeem(invitation).body()).contains("\"name\":\"Alice\"");
    assertThat(redeem(invitation).body()).contains("has been used");
  }

  @Test
  void anInvitationExpiresAfterADay() {
    start();
    String invitation = invitation();
    server.advance(Duration.ofHours(25));
    assertThat(redeem(invitation).body()).contains("expired");
  }

  @Test
  void anInvitationIsNoCookie() {
    start();
    assertThat(nameOf(new Guest(server.address(), "ttt-club=" + invitation()))).isEmpty();
  }

  @Test
  void aCookieIsNoInvitation() {
    start();
    Guest alice = server.guest().named("Alice");
    assertThat(redeem(secretOf(alice)).statusCode()).isEqualTo(400);
  }

  @Test
  void eachClubHasACookieOfItsOwn(@TempDir Path other) {
    start();
    try (var second = new LocalServer(other)) {
      assertThat(
              Stream.of(server, second)
                  .map(club -> club.guest().named("Alice").cookie().split("=", 2)[0]))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void removingAPlayerSignsThemOutAtOnce() {
    start();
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
    start();
    Guest alice = server.guest().named("Alice");
    Guest bob = server.guest().named("Bob");
    byte[] before = Files.readAllBytes(folder.resolve("players.json"));
    new Cli(folder).run("remove-player --yes Alice").ok();
    Files.write(folder.resolve("players.json"), before);
    assertThat(alice.getJson("/api/leaderboard")).hasSize(2);
    assertThat(alice.getJson("/api/me").path("name").isNull()).isTrue();
    assertThat(bob.getJson("/api/me").path("name").asText()).isEqualTo("Bob");
  }
}
