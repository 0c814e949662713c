package ttt.acceptance;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
class BrowserIT extends InSandbox {
  private final List<String> pageErrors = new CopyOnWriteArrayList<>();
  private Playwright playwright;
  private Browser browser;
  private Running server;
  private String address;

  @BeforeEach
  void openBrowser() {
    serve("--port 0");
    playwright =
        Playwright.create(
            new Playwright.CreateOptions()
                .setEnv(
                    Map.of(
                        "PLAYWRIGHT_NODEJS_PATH",
                        onPath("node"),
                        "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                        "1")));
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(Path.of(onPath("chromium")))
                    .setArgs(List.of("--disable-quic")));
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  @AfterEach
  void closeBrowser() {
    playwright.close();
    Assertions.assertThat(pageErrors).isEmpty();
  }

  @Test
  void aSignInCodeBringsANameToAnotherBrowser() {
    Page alice = open(address);
    alice.fill("#name", "Alice");
    alice.click("text=Invite a friend");
    assertThat(alice.locator("#cancel")).isVisible();
    alice.click("text=Lobby and leaderboard");
    alice.click("text=Get a sign-in code");
    assertThat(alice.locator("#my-code")).isVisible();
    Page phone = open(address);
    phone.fill("#code", alice.locator("#my-code").innerText());
    phone.click("text=Use the code");
    assertThat(phone.locator("#my-name")).hasText("Alice");
  }

  @Test
  void twoWindowsPlayAGameThroughAReloadAndARestartThenARematch() {
    Page alice = open(address);
    alice.fill("#name", "<b>Alice</b>");
    alice.click("text=Invite a friend");
    assertThat(alice.getByText("ttt serve --lan")).isVisible();
    Page bob = open(alice.url());
    assertThat(bob.locator("#status")).hasText("<b>Alice</b> wants to play");
    bob.fill("#join-name", "Bob");
    bob.click("text=Join the game");
    assertThat(alice).hasTitle("Your turn · Tic-tac-toe");
    play(alice, "a1");
    play(bob, "a2");
    alice.reload();
    play(alice, "b1");
    assertThat(bob.getByLabel("b1, X, last move")).isVisible();
    server.kill();
    play(bob, "b2");
    serve("--port " + URI.create(address).getPort());
    play(alice, "c1");
    assertThat(alice.locator("#status")).hasText("You won!");
    assertThat(bob.locator(".winning")).hasCount(3);
    bob.click("#rematch");
    alice.click("text=Accept the rematch");
    assertThat(bob.locator("#status")).hasText("Your turn");
    bob.getByLabel("b2, empty").focus();
    List.of("ArrowUp", "ArrowUp", "ArrowRight", "Enter").forEach(bob.keyboard()::press);
    assertThat(open(bob.url()).getByLabel("c3, X, last move")).isVisible();
    Assertions.assertThat(sandbox.score("Bob")).isEqualTo("0-0-1");
  }

  @Test
  void aBrowserTakesATerminalsGameFromTheLobbyAndReplaysIt() {
    sandbox.sh("ttt add-player Bob").ok();
    Page bob = open(sandbox.sh("ttt invite Bob").ok().strip());
    bob.click("#accept button");
    Running alice = sandbox.start("exec ttt join --lobby --data-dir alice " + address + " Alice");
    alice.type("a1\nb1\nc1");
    bob.getByLabel("Play: Alice").click();
    play(bob, "a2");
    play(bob, "b2");
    Assertions.assertThat(alice.finish().ok()).endsWith("Winner: Alice\n");
    bob.click("text=Lobby and leaderboard");
    sandbox.sh("ttt rename-player Alice Ann").ok();
    assertThat(bob.locator("#leaderboard tr").first()).hasText("1Ann100100.00");
    bob.getByLabel("Replay: Ann beat Bob").click();
    bob.click("#previous");
    assertThat(bob.locator("#last-move")).hasText("Move 4 of 5: Bob played b2");
  }

  @Test
  void aLinkComesWithItsCodeAndALeaverCanBeClaimedAgainst() {
    server.kill();
    serve("--port 0 --public-url https://ttt.example.org --limit away-seconds=3");
    Page alice = open(address);
    alice.fill("#name", "Alice");
    alice.click("text=Invite a friend");
    assertThat(alice.locator("#link"))
        .hasValue(Pattern.compile("https://ttt.example.org/game/\\w+"));
    alice.waitForCondition(
        () -> !alice.locator("#qr").evaluate("image => image.naturalWidth").equals(0));
    Running bob = sandbox.start("exec ttt join --data-dir bob " + alice.url() + " Bob");
    bob.type("a2");
    play(alice, "a1");
    play(alice, "b1");
    bob.finish();
    alice.click("text=Claim the win");
    assertThat(alice.locator("#note")).hasText("Bob left the game.");
  }

  private void serve(String options) {
    server = sandbox.start("exec ttt serve " + options);
    address = server.readAddress();
  }

  private String onPath(String program) {
    return sandbox.sh("command -v " + program).ok().strip();
  }

  private Page open(String url) {
    Page page = browser.newContext().newPage();
    page.setDefaultTimeout(30_000);
    page.onPageError(pageErrors::add);
    page.onConsoleMessage(
        message ->
            Optional.of(message.text())
                .filter(text -> text.contains("Content Security Policy"))
                .ifPresent(pageErrors::add));
    page.navigate(url);
    return page;
  }

  private static void play(Page page, String square) {
    page.click("[data-square=" + square + "][aria-disabled=false]");
  }
}
