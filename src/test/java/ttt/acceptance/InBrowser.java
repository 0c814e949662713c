package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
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
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;

/** A test of the page in Chromium, against a server of its own. Any error in the page fails it. */
@Tag("tools")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class InBrowser extends InSandbox {
  /** A name that the browser takes for a home network's, and that leads to loopback. */
  static final String HOME_NETWORK = "club.test";

  private final List<String> pageErrors = new CopyOnWriteArrayList<>();
  private Playwright playwright;
  private Browser browser;
  Running server;
  String address;

  @BeforeEach
  void openBrowser() {
    pageErrors.clear();
    sandbox.sh("ttt config --max-size 26").ok();
    serve("--port 0");
    if (playwright != null) {
      return;
    }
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
                    .setIgnoreDefaultArgs(List.of("--disable-back-forward-cache"))
                    .setArgs(
                        List.of(
                            "--disable-quic",
                            "--no-proxy-server",
                            "--host-resolver-rules=MAP " + HOME_NETWORK + " 127.0.0.1")));
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  @AfterEach
  void closeWindows() {
    browser.contexts().forEach(BrowserContext::close);
    assertThat(pageErrors).isEmpty();
  }

  @AfterAll
  void closeBrowser() {
    playwright.close();
  }

  void serve(String options) {
    server = sandbox.start("exec ttt serve " + options);
    address = server.readAddress();
  }

  /** Starts the server again on the same port. */
  void restart(String options) {
    server.kill();
    serve("--port " + port() + " " + options);
  }

  int port() {
    return URI.create(address).getPort();
  }

  Page open(String url) {
    return open(url, new Browser.NewContextOptions());
  }

  Page openOnPhone(String url) {
    return open(url, new Browser.NewContextOptions().setViewportSize(390, 664).setHasTouch(true));
  }

  /** Presses one of the front page's buttons for a new game, and waits for the game. */
  static Page start(Page home, String name, String button) {
    home.fill("#name", name);
    home.click(button);
    home.waitForSelector("#board");
    return home;
  }

  Page join(Page host, String name) {
    Page guest = open(host.url());
    guest.fill("#join-name", name);
    guest.click("#join");
    guest.waitForSelector("#other-action");
    return guest;
  }

  static String playable(String square) {
    return "[data-square=" + square + "][aria-disabled=false]";
  }

  static void play(Page page, String square) {
    page.click(playable(square));
  }

  /** Plays the moves in turn, the first on the first page. */
  static void play(Page x, Page o, String moves) {
    String[] squares = moves.split(" ", -1);
    for (int turn = 0; turn < squares.length; turn++) {
      play(turn % 2 == 0 ? x : o, squares[turn]);
    }
  }

  private Page open(String url, Browser.NewContextOptions options) {
    Page page = browser.newContext(options).newPage();
    page.setDefaultTimeout(30_000);
    page.onPageError(pageErrors::add);
    page.onConsoleMessage(
        message ->
            Optional.of(message.text())
                .filter(text -> text.contains("Content Security Policy"))
                .ifPresent(pageErrors::add));
    page.onDialog(dialog -> dialog.accept());
    page.navigate(url);
    return page;
  }

  private String onPath(String program) {
    return sandbox.sh("command -v " + program).ok().strip();
  }
}
