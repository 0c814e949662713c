package ttt.cli.commands;

import java.time.Duration;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import ttt.game.UsageException;
import ttt.game.UserText;

/** Checks of option values that several commands share. */
public final class Options {
  private static final int MAX_SECONDS = 86_400;

  private Options() {}

  public static int atLeast(int min, String option, int value) {
    return UsageException.checkRange(option, value, min, Integer.MAX_VALUE);
  }

  public static Duration think(double seconds) {
    if (seconds > 0 && seconds <= MAX_SECONDS) {
      return Duration.ofNanos(Math.max(1, (long) (seconds * 1e9)));
    }
    throw new UsageException(
        "--think must be more than 0 and at most " + MAX_SECONDS + " seconds.");
  }

  /** Null for the whole line. */
  public static @Nullable Integer winLength(String typed) {
    String text = UserText.fold(typed);
    try {
      return text.equals("line") ? null : Integer.valueOf(text);
    } catch (NumberFormatException e) {
      throw new UsageException(
          "The win length must be a number or line, not " + UserText.quote(typed) + ".");
    }
  }

  public static SplittableRandom random(@Nullable Long seed) {
    return seed == null ? new SplittableRandom() : new SplittableRandom(seed);
  }
}
