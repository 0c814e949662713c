package ttt.game;

/** An option or a setting that is out of range, malformed, or does not go with another. */
public final class UsageException extends RefusedException {
  public UsageException(String message) {
    super(message);
  }

  /** Returns {@code value} if it lies from {@code min} to {@code max}. */
  public static int checkRange(String what, int value, int min, int max) {
    if (value < min || value > max) {
      String range =
          max == Integer.MAX_VALUE
              ? "at least " + min
              : min == max ? String.valueOf(min) : "from " + min + " to " + max;
      throw new UsageException(what + " must be " + range + ", not " + value + ".");
    }
    return value;
  }
}
