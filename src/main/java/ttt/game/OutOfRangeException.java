package ttt.game;

/** A number outside the range that an option or a setting allows. */
public final class OutOfRangeException extends RefusedException {
  public OutOfRangeException(String message) {
    super(message);
  }

  /** Returns {@code value} if it lies from {@code min} to {@code max}. */
  public static int check(String what, int value, int min, int max) {
    if (value < min || value > max) {
      String range =
          max == Integer.MAX_VALUE
              ? "at least " + min
              : min == max ? String.valueOf(min) : "from " + min + " to " + max;
      throw new OutOfRangeException(what + " must be " + range + ", not " + value + ".");
    }
    return value;
  }
}
