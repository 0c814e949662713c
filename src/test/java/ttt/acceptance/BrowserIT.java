package ttt.acceptance;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Page;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Playing on the page. */
class BrowserIT extends InBrowser {
  @Test
  void twoWindowsPlayAGameThroughAReloadAndARestartThenARematch() {
    Page alice = start(open(address), "<b>Alice</b>", "#invite");
    assertThat(alice.getByText("ttt serve --lan")).isVisible();
    Page bob = join(alice, "Bob");
    assertThat(bob.locator("#status")).hasText("<b>Alice</b> to move");
    assertThat(alice).hasTitle("Your turn · Tic-tac-toe");
    play(alice, bob, "a1 a2");
    alice.reload();
    play(alice, "b1");
    assertThat(bob.getByLabel("b1, X, last move")).isVisible();
    server.kill();
    play(bob, "b2");
    restart("");
    play(alice, "c1");
    assertThat(alice.locator("#status")).hasText("You won!");
    assertThat(bob.locator(".winning")).hasCount(3);
    assertThat(bob.locator("#problem")).isEmpty();
    bob.dblclick("#main-action");
    alice.click("text=Accept rematch");
    assertThat(bob.locator("#status")).hasText("Your turn");
    assertThat(bob.locator(playable("b2"))).isFocused();
    List.of("ArrowUp", "ArrowUp", "ArrowRight", "Enter").forEach(bob.keyboard()::press);
    assertThat(open(bob.url()).getByLabel("c3, X, last move")).isVisible();
    Assertions.assertThat(sandbox.score("Bob")).isEqualTo("0-0-1");
  }

  @Test
  void aNewVisitorTakesATerminalsGameFromTheLobby() {
    Running alice = sandbox.start("exec ttt join --lobby --data-dir alice " + address + " Alice");
    alice.type("a1\nb1\nc1");
    Page bob = open(address);
    bob.getByLabel("Play: Alice").click();
    assertThat(bob.locator("#join-name")).isFocused();
    bob.keyboard().type("Bob\n");
    play(bob, "a2");
    play(bob, "b2");
    Assertions.assertThat(alice.finish().ok()).endsWith("Winner: Alice\n");
  }

  @Test
  void anOfferStaysInTheLobbyAndItsOwnerIsToldWhoJoined() {
    Page alice = start(open(address), "Alice", "#offer");
    alice.click("#back");
    assertThat(alice.locator("#my-games")).containsText("On offer in the lobby");
    Page bob = open(address);
    bob.getByLabel("Play: Alice").click();
    bob.fill("#join-name", "Bob");
    bob.click("#join");
    alice.click("text=Bob joined your game");
    assertThat(alice.locator("#status")).hasText("Your turn");
  }

  @Test
  void aDeclinedRematchLeavesTheEndingShown() {
    Page alice = start(open(address), "Alice", "#invite");
    Page bob = join(alice, "Bob");
    play(alice, bob, "a1 a2");
    bob.click("text=Resign");
    assertThat(bob.locator("#main-action")).isFocused();
    bob.click("#main-action");
    assertThat(alice.locator("#note")).hasText("Bob resigned. A rematch is offered.");
    alice.click("text=Decline");
    assertThat(alice.locator("#note")).hasText("Bob resigned.");
    assertThat(bob.locator("#status")).hasText("Called off");
  }

  @Test
  void aComputerGameIsCalledOffFromTheFrontPage() {
    Page alice = open(address);
    alice.selectOption("#side", "O");
    start(alice, "Alice", "#computer");
    assertThat(alice.locator(".square.x")).hasCount(1);
    alice.click("#back");
    alice.getByLabel("Call off: Against Computer (medium)").click();
    assertThat(alice.getByText("You have no game open.")).isVisible();
  }

  @Test
  void backReturnsToAGameThatWentOnMeanwhile() {
    Page alice = start(open(address), "Alice", "#invite");
    Page bob = join(alice, "Bob");
    bob.click("#back");
    bob.waitForSelector("#my-games li");
    play(alice, "a1");
    bob.evaluate("history.back()");
    play(bob, "b2");
    assertThat(alice.getByLabel("b2, O, last move")).isVisible();
  }

  @Test
  void onPlainHttpTheLinkIsCopiedAndItsQrCodeDecodes() throws IOException, ReaderException {
    String origin = "http://" + HOME_NETWORK + ":" + port();
    restart("--public-url " + origin);
    Page alice = start(openOnPhone(origin), "Alice", "#invite");
    String link = alice.url();
    Assertions.assertThat(alice.evaluate("isSecureContext")).isEqualTo(false);
    alice.locator("#qr").evaluate("image => image.decode()");
    Assertions.assertThat(decode(alice.locator("#qr").screenshot())).isEqualTo(link);
    Page other = open(origin);
    alice.click("#copy");
    assertThat(alice.locator("#copy")).hasText("Copied");
    other.locator("#name").press("Control+V");
    assertThat(other.locator("#name")).hasValue(link);
  }

  @Test
  void aLeaverCanBeClaimedAgainst() {
    restart("--limit away-seconds=3");
    Page alice = start(open(address), "Alice", "#invite");
    Running bob = sandbox.start("exec ttt join --data-dir bob " + alice.url() + " Bob");
    bob.type("a2");
    play(alice, alice, "a1 b1");
    bob.finish();
    alice.click("text=Claim the win");
    assertThat(alice.locator("#note")).hasText("Bob left the game.");
  }

  private static String decode(byte[] png) throws IOException, ReaderException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    int width = image.getWidth();
    int height = image.getHeight();
    var pixels =
        new RGBLuminanceSource(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    return new QRCodeReader().decode(new BinaryBitmap(new HybridBinarizer(pixels))).getText();
  }
}
