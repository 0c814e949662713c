package ttt.club;

import java.text.Normalizer;
import java.util.Locale;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** The rules for players' names. */
public final class Names {
  public static final int MAX_LENGTH = 32;
  public static final String COMPUTER = "computer";

  private static final int UNDECODABLE = 0xFFFD;

  private Names() {}

  /**
   * The name as it is stored: trimmed, and in Unicode's composed form.
   *
   * @throws RefusedException if no player may have it
   */
  public static String clean(String typed) {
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

  /** The same text for all spellings of a name that differ only in letter case or composition. */
  public static String key(String name) {
    String lower = UserText.trim(name).toLowerCase(Locale.ROOT);
    // Going through upper case unites letters with two small forms, such as σ and ς.
    return UserText.isAscii(lower)
        ? lower
        : compose(compose(lower).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
  }

  /** Whether the name is {@code computer} or starts with {@code computer:}. */
  public static boolean isComputer(String name) {
    String trimmed = UserText.trim(name);
    return (trimmed.length() == COMPUTER.length() || trimmed.startsWith(":", COMPUTER.length()))
        && trimmed.regionMatches(true, 0, COMPUTER, 0, COMPUTER.length());
  }

  private static String compose(String text) {
    return UserText.isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private static RefusedException refusal(String name, String reason) {
    return new RefusedException("The name " + UserText.quote(name) + " " + reason);
  }
}
