package ttt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import ttt.club.StorageException;
import ttt.game.RefusedException;
import ttt.match.ForfeitException;

/** Damages valid input at random. {@code -Dfuzz=N} sets how many cases each parser gets. */
public final class Mangler {
  public static final int TRIES = Integer.getInteger("fuzz", 2_000);

  private static final List<String> PIECES =
      List.of(
          "",
          "",
          "0",
          "-1",
          "99999999999999999999",
          "1e9",
          "2.5",
          "null",
          "true",
          "[",
          "]",
          "{",
          "}",
          "{}",
          "[]",
          "\"",
          "\"\"",
          ",",
          ":",
          ";",
          " ",
          "/",
          "\\",
          "\\u0000",
          "\0",
          "\n",
          "\033[2J",
          "x",
          "O",
          "_",
          "z26",
          "İ",
          "ß",
          "😀",
          "\u202e",
          "\u0301",
          "٣");

  private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|\\w+");

  private Mangler() {}

  public static String mangle(String sample, RandomGenerator random) {
    String text = sample;
    for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
      var tokens = TOKEN.matcher(text).results().toList();
      int start =
          text.offsetByCodePoints(0, random.nextInt(text.codePointCount(0, text.length()) + 1));
      int end =
          start < text.length() && random.nextBoolean() ? text.offsetByCodePoints(start, 1) : start;
      if (!tokens.isEmpty() && random.nextBoolean()) {
        var token = tokens.get(random.nextInt(tokens.size()));
        start = token.start();
        end = token.end();
      }
      text =
          text.substring(0, start)
              + PIECES.get(random.nextInt(PIECES.size()))
              + text.substring(end);
    }
    return text;
  }

  /** Whatever the parser is fed, it gives a result or a plain refusal that is safe to print. */
  public static void fuzz(String sample, RandomGenerator random, Consumer<String> parser) {
    parser.accept(sample);
    for (int i = 0; i < TRIES; i++) {
      String text = mangle(sample, random);
      Throwable failure = catchThrowable(() -> parser.accept(text));
      if (failure != null) {
        assertThat(failure)
            .as(text)
            .isInstanceOfAny(
                RefusedException.class, StorageException.class, ForfeitException.class);
        assertThat(failure.getMessage())
            .as(text)
            .doesNotContain("\033", "\0", "\u202e", "java.", "fasterxml", "ttt.store", "`");
      }
    }
  }
}
