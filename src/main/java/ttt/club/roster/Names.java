package ttt.club.roster;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import ttt.ai.Level;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** The rules for players' names. */
public final class Names {
  public static final int MAX_LENGTH = 32;
  public static final String COMPUTER = Level.PREFIX;

  private static final int UNDECODABLE = 0xFFFD;

  private static final List<String> LEVELS = List.of("easy", "medium", "tricky", "hard", "trained");
  private static final String EMPTY_SEAT = "emptyseat";

  private Names() {}

  /**
   * A new name as it is stored: trimmed, and in Unicode's composed form.
   *
   * @throws RefusedException if no new player may have it
   */
  public static String clean(String typed) {
    String name = cleanStored(typed);
    if (key(name).isEmpty()) {
      throw refusal(name, "shows nothing. Use a letter, a digit or a symbol.");
    }
    if (passesForComputer(name)) {
      throw refusal(name, "would pass for the computer. Pick another.");
    }
    if (letters(name).equals(EMPTY_SEAT)) {
      throw refusal(name, "would pass for an empty seat. Pick another.");
    }
    return name;
  }

  /**
   * Like {@link #clean}, but takes every name that an older release may have stored.
   *
   * @throws RefusedException if no player can have it
   */
  public static String cleanStored(String typed) {
    String name = compose(UserText.trim(typed));
    int length = 0;
    boolean visible = false;
    for (int i = 0; i < name.length(); length++) {
      int c = name.codePointAt(i);
      i += Character.charCount(c);
      if (UserText.isControl(c)) {
        throw refusal(name, "has a control or text-direction character. Leave that out.");
      }
      if (c == UNDECODABLE) {
        throw refusal(
            name, "did not arrive as UTF-8. Use a UTF-8 locale or file, such as LC_ALL=C.UTF-8.");
      }
      visible = visible || Character.getType(c) != Character.FORMAT;
    }
    if (!visible || length > MAX_LENGTH) {
      throw refusal(name, "must have 1 to " + MAX_LENGTH + " characters.");
    }
    if (isComputer(name)) {
      throw refusal(name, "is reserved for the computer. Pick another.");
    }
    return name;
  }

  /** The same text for all names that look alike. */
  public static String key(String name) {
    String spelling = spelling(name);
    String key =
        UserText.isAscii(spelling)
            ? spelling.replace('`', '\'')
            : spelling(LookAlikes.plain(spelling));
    return key.contains("  ") ? key.replaceAll(" +", " ") : key;
  }

  /** The same text for all spellings of a name that differ only in letter case or composition. */
  static String spelling(String name) {
    String lower = UserText.trim(name).toLowerCase(Locale.ROOT);
    // Going through upper case unites letters with two small forms, such as σ and ς.
    return UserText.isAscii(lower)
        ? lower
        : compose(compose(lower).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
  }

  /** Only the letters and digits that a reader sees, in Latin where they pass for it. */
  public static String letters(String name) {
    String latin = LookAlikes.inLatin(key(name));
    var letters = new StringBuilder(latin.length());
    for (int i = 0; i < latin.length(); i += Character.charCount(latin.codePointAt(i))) {
      if (Character.isLetterOrDigit(latin.codePointAt(i))) {
        letters.appendCodePoint(latin.codePointAt(i));
      }
    }
    return letters.toString();
  }

  /** Whether the name is {@code computer} or starts with {@code computer:}. */
  public static boolean isComputer(String name) {
    String trimmed = UserText.trim(name);
    return (trimmed.length() == COMPUTER.length() || trimmed.startsWith(":", COMPUTER.length()))
        && trimmed.regionMatches(true, 0, COMPUTER, 0, COMPUTER.length());
  }

  private static boolean passesForComputer(String name) {
    String letters = letters(name);
    return letters.startsWith(COMPUTER)
        && (letters.equals(COMPUTER)
            || LEVELS.contains(letters.substring(COMPUTER.length()))
            || isComputer(LookAlikes.inLatin(key(name))));
  }

  private static String compose(String text) {
    return UserText.isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private static RefusedException refusal(String name, String reason) {
    return new RefusedException("The name " + UserText.quote(name) + " " + reason);
  }
}
