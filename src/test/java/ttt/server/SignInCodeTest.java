package ttt.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Guest;
import ttt.acceptance.Sandbox;
import ttt.cli.Cli;

class SignInCodeTest extends ServerFixture {
  private static String codeOf(Guest guest) {
    return Sandbox.parse(guest.post("/api/sign-in-code", "").body()).path("code").asText();
  }

  private Guest signedInWith(String key, String code) {
    Guest guest = server.guest();
    guest.post("/api/sign-in", "{'%s':'%s'}".formatted(key, code));
    return guest;
  }

  @Test
  void needsASignIn() {
    start();
    assertThat(server.guest().post("/api/sign-in-code", "").statusCode()).isEqualTo(401);
  }

  @Test
  void comesWithAnInvitationLink() {
    start();
    Guest alice = server.guest().named("Alice");
    JsonNode answer = Sandbox.parse(alice.post("/api/sign-in-code", "").body());
    assertThat(answer.path("link").asText())
        .isEqualTo(server.address() + "/invite#" + answer.path("code").asText());
  }

  @ParameterizedTest
  @ValueSource(strings = {"code", "invitation"})
  void worksAgainAndAgain(String key) {
    start();
    Guest alice = server.guest().named("Alice");
    String code = codeOf(alice);
    assertThat(List.of(signedInWith(key, code), signedInWith(key, code)))
        .extracting(ServerFixture::nameOf)
        .containsOnly("Alice");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", " - ", "–"})
  void ignoresCaseSpacesAndHyphens(String separator) {
    start();
    Guest alice = server.guest().named("Alice");
    String code = codeOf(alice);
    String typed = code.toLowerCase(Locale.ROOT).replace("-", separator);
    assertThat(nameOf(signedInWith("code", typed))).isEqualTo("Alice");
  }

  @Test
  void replacesThePreviousOne() {
    start();
    Guest alice = server.guest().named("Alice");
    String code = codeOf(alice);
    codeOf(alice);
    assertThat(nameOf(signedInWith("code", code))).isEmpty();
  }

  @Test
  void survivesSigningOutAndARestart() {
    start();
    Guest alice = server.guest().named("Alice");
    String code = codeOf(alice);
    alice.post("/api/sign-out", "");
    server.close();
    start();
    assertThat(nameOf(signedInWith("code", code))).isEqualTo("Alice");
  }

  @Test
  void endsWithThePlayer() {
    start();
    Guest alice = server.guest().named("Alice");
    String code = codeOf(alice);
    new Cli(folder).run("remove-player --yes Alice").ok();
    assertThat(folder.resolve("sign-ins.json")).content().doesNotContain("code");
    assertThat(nameOf(signedInWith("code", code))).isEmpty();
  }

  @Test
  void isNotStored() {
    start();
    Guest alice = server.guest().named("Alice");
    String code = codeOf(alice);
    assertThat(folder.resolve("sign-ins.json"))
        .content()
        .doesNotContainIgnoringCase(code, code.replace("-", ""));
  }

  @Test
  void isNoCookie() {
    start();
    Guest alice = server.guest().named("Alice");
    String code = codeOf(alice);
    String secret = code.toLowerCase(Locale.ROOT).replace("-", "");
    assertThat(nameOf(new Guest(server.address(), "ttt-club=" + secret))).isEmpty();
  }

  @Test
  void theOldestOfTooManyDevicesIsSignedOut() {
    start();
    Guest alice = server.guest().named("Alice");
    String code = codeOf(alice);
    List<Guest> devices = Stream.generate(() -> signedInWith("code", code)).limit(100).toList();
    assertThat(nameOf(alice)).isEmpty();
    assertThat(nameOf(devices.get(0))).isEqualTo("Alice");
  }
}
