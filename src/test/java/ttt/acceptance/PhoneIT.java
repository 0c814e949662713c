package ttt.acceptance;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page on small screens, and under a finger. */
class PhoneIT extends InBrowser {
  private static final int[][] SCREENS = {
    {320, 568}, {360, 640}, {734, 343}, {844, 340}, {720, 790}, {1440, 900}
  };

  private Page startOn(int size, String name, String button) {
    Page phone = openOnPhone(address);
    phone.selectOption("#size", String.valueOf(size));
    return start(phone, name, button);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 26})
  void aSquareBoardAndTheStatusAreInViewWithLongNamesAndLargeText(int size) {
    Page phone = startOn(size, "W".repeat(32), "#invite");
    Page other = join(phone, "M".repeat(32));
    play(phone, "a1");
    assertThat(other.locator("#status")).hasText("Your turn");
    for (String text : List.of("100%", "130%")) {
      phone.evaluate("size => document.documentElement.style.fontSize = size", text);
      for (int[] screen : SCREENS) {
        phone.setViewportSize(screen[0], screen[1]);
        for (String part : List.of("#board", "#status", "#other-action")) {
          assertThat(phone.locator(part))
              .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
        BoundingBox board = phone.locator(".squares").boundingBox();
        Assertions.assertThat(board.width)
            .isCloseTo(board.height, Assertions.within(1.0))
            .isGreaterThan(230);
        Assertions.assertThat(
                phone.locator("#state").evaluate("box => box.scrollHeight <= box.clientHeight"))
            .as("%s at %d px", text, screen[0])
            .isEqualTo(true);
      }
    }
  }

  @Test
  void aSmallSquareIsSelectedBeforeItIsPlayed() {
    Page phone = startOn(15, "Alice", "#invite");
    Page bob = join(phone, "Bob");
    phone.tap(playable("g8"));
    phone.tap(playable("h8"));
    phone.tap("text=Confirm h8");
    assertThat(bob.locator(".square.x")).hasAccessibleName("h8, X, last move");
  }

  @Test
  void aDoubleTapAgainstTheComputerIsOneMove() {
    Page phone = startOn(5, "Alice", "#computer");
    phone.clock().install(new Clock.InstallOptions().setTime(0));
    phone.clock().pauseAt(60_000L);
    phone.tap(playable("a1"));
    assertThat(phone.locator(".square.o")).hasCount(1);
    assertThat(phone.locator(".square[aria-disabled=false]")).hasCount(0);
    phone.clock().resume();
    assertThat(phone.locator(".square[aria-disabled=false]")).hasCount(23);
  }

  @Test
  void theBoardStaysWhereItIsWhenTheConnectionDrops() {
    Page phone = startOn(9, "Alice", "#computer");
    double top = phone.locator("#board").boundingBox().y;
    server.kill();
    assertThat(phone.locator("#problem")).containsText("Reconnecting");
    Assertions.assertThat(phone.locator("#board").boundingBox().y).isEqualTo(top);
  }
}
