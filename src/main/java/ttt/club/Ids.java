package ttt.club;

import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/** Random ids for players and games, short enough to type. */
public final class Ids {
  /** No letter that could be taken for a digit. */
  private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

  private static final int LENGTH = 12;

  private Ids() {}

  /** An id that has to be unique but not secret. */
  public static String next() {
    return next(ThreadLocalRandom.current());
  }

  public static boolean isId(String text) {
    return text.length() == LENGTH && text.chars().allMatch(c -> ALPHABET.indexOf(c) >= 0);
  }

  public static String next(RandomGenerator random) {
    long bits = random.nextLong();
    char[] id = new char[LENGTH];
    for (int i = 0; i < LENGTH; i++, bits >>>= 5) {
      id[i] = ALPHABET.charAt((int) (bits & 31));
    }
    return new String(id);
  }
}
