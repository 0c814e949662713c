package ttt.acceptance;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The page's views of names, players and finished games. */
class ClubPagesIT extends InBrowser {
  private static final String ONE_GAME =
      "ttt add-player Alice && ttt add-player Bob && ttt play --moves a1,a2,b1,b2,c1 Alice Bob";

  @Test
  void aSignInCodeBringsANameBackAfterSigningOut() {
    Page alice = start(open(address), "Alice", "#invite");
    alice.navigate(address + "/account");
    alice.click("#get-code");
    String code = alice.waitForSelector("#my-code").innerText();
    alice.click("#sign-out");
    alice.click("#my-name:text('Sign in')");
    alice.fill("#code", code);
    alice.click("#use-code");
    assertThat(alice.locator("#my-name")).hasText("Alice");
  }

  @Test
  void aNameWhoseReplyWasLostIsGivenOnTheNextTry() {
    Page alice = open(address);
    alice.route(
        "**/api/names",
        route -> {
          open(address).request().fetch(route.request());
          route.abort();
        },
        new Page.RouteOptions().setTimes(1));
    alice.fill("#name", "Alice");
    alice.click("#invite");
    assertThat(alice.locator("#problem")).hasText("The server cannot be reached.");
    alice.click("#invite");
    assertThat(alice.locator("#name-x")).hasText("Alice");
  }

  @Test
  void anInvitationSaysWhomItIsForAndThenThatItIsUsed() {
    String link = sandbox.sh("ttt add-player Bob >/dev/null && ttt invite Bob").ok().strip();
    Page bob = open(link);
    assertThat(bob.locator("#invitee")).hasText("This link is for Bob");
    bob.click("#accept");
    assertThat(bob.locator("#my-name")).hasText("Bob");
    assertThat(open(link).locator("#invitation-note")).containsText("has been used");
  }

  @Test
  void aLargeBoardIsFiveInARowAndIsRemembered() {
    Page page = open(address);
    page.selectOption("#size", "15");
    page.reload();
    assertThat(page.locator("#size")).hasValue("15");
    assertThat(page.locator("#win-length")).hasValue("5");
    assertThat(page.locator("#level")).not().containsText("Self-taught");
  }

  @Test
  void theClubsOwnOrderIsTheDefault() {
    sandbox.sh(ONE_GAME + " && ttt config --rank-by rating").ok();
    assertThat(open(address).locator("#leaders")).containsText("757");
    assertThat(open(address + "/leaderboard").locator("#orders [aria-current]")).hasText("Rating");
  }

  @Test
  void aGameCanBeginWithSiteStorageBlocked() {
    Page page = open(address);
    page.addInitScript(
        """
        for (const name of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
        }
        """);
    page.reload();
    page.fill("#name", "Ann");
    page.click("#computer");
    assertThat(page.locator("#name-x")).hasText("Ann");
  }

  @Test
  void theLeaderboardLeadsToAPlayerThenAGameThenItsMistake() {
    sandbox.sh(ONE_GAME).ok();
    Page page = open(address + "/leaderboard?by=rating");
    page.click("#ranks a:has-text('Bob'):has-text('757')");
    assertThat(page.locator("#chart-caption")).hasText("The rating went from 1500 to 1338.");
    page.click("text=Alice beat Bob");
    page.click("#review");
    page.click("#mistakes button");
    assertThat(page.getByLabel("b2, empty, the better move")).isVisible();
    page.keyboard().press("ArrowRight");
    assertThat(page.locator("#last-move")).hasText("Move 3 of 5: Alice played b1");
  }

  @Test
  void aMessageAboutTheServerGoesWhenItIsBack() {
    Page page = open(address);
    page.fill("#name", "Alice");
    server.kill();
    assertThat(page.locator("#problem")).hasText("The server cannot be reached.");
    page.click("#invite");
    restart("");
    assertThat(page.locator("#problem")).isEmpty();
  }

  @Test
  void anAddressThatLeadsNowhereSaysSo() {
    Page page = open(address);
    for (String path : List.of("/nope", "/game/", "/game/000000000000", "/player?name=Nobody")) {
      page.navigate(address + path);
      assertThat(page.getByText("Go to the front page")).isVisible();
    }
  }

  @Test
  void everyViewPassesAxeInLightAndDark() throws IOException {
    String axe = Files.readString(Path.of(".ci/node_modules/axe-core/axe.min.js"));
    sandbox.sh(ONE_GAME).ok();
    String finished =
        "/game/" + Sandbox.parse(sandbox.sh("ttt replay --json").ok()).path("id").asText();
    Page page = start(openOnPhone(address), "Carol", "#offer");
    String waiting = URI.create(page.url()).getPath();
    for (String path :
        List.of(
            "/",
            waiting,
            finished,
            "/leaderboard",
            "/player?name=Bob",
            "/account",
            "/invite#used",
            "/nope")) {
      page.navigate(address + path);
      page.waitForSelector("main:not([hidden])");
      page.evaluate(axe);
      for (var scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        Assertions.assertThat(
                page.evaluate(
                    "axe.run({ preload: false }).then(all => all.violations.map(each => each.id + each.nodes[0].html))"))
            .as("%s, %s", path, scheme)
            .isEqualTo(List.of());
      }
    }
  }
}
