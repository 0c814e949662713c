package ttt.game;

import java.text.Normalizer;
import java.util.Locale;

/** Makes what a person typed safe to show in a message. */
public final class UserText {
  private static final int LONGEST_QUOTE = 40;

  private UserText() {}

  /** The text in quotation marks, cut short if it is long. */
  public static String quote(String text) {
    boolean isLong = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
    String shown =
        isLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text;
    return '"' + printable(shown) + '"';
  }

  /** The text with each character that would steer a terminal spelled out. */
  public static String printable(String text) {
    if (isPlain(text)) {
      return text;
    }
    return spell(text, /* beyondAscii= */ false);
  }

  /** The text with all but printable ASCII spelled out, to tell look-alikes apart. */
  public static String spelledOut(String text) {
    return spell(text, /* beyondAscii= */ true);
  }

  private static String spell(String text, boolean beyondAscii) {
    var shown = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (isControl(c) || (beyondAscii && c > 0x7F)) {
        shown.append(String.format(Locale.ROOT, "<U+%04X>", c));
      } else {
        shown.appendCodePoint(c);
      }
    }
    return shown.toString();
  }

  /** Whether a code point is a control, line-break or text-direction character, or half a pair. */
  public static boolean isControl(int c) {
    return Character.isISOControl(c)
        || c == 0x061C
        || c == 0x200E
        || c == 0x200F
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x206F)
        || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
  }

  /** Like {@link String#strip}, and also drops no-break spaces and byte-order marks. */
  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** Whether the text is ASCII, and so can skip the Unicode tables, which are slow to load. */
  public static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return false;
      }
    }
    return true;
  }

  /** A typed move or keyword in lower case, with full-width forms and odd spaces made plain. */
  public static String fold(String text) {
    String plain =
        isAscii(text)
            ? text
            : Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\\p{IsWhite_Space}", " ");
    return trim(plain).toLowerCase(Locale.ROOT);
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  private static boolean isSpace(char c) {
    boolean visibleAscii = c > ' ' && c < 0x7F;
    return !visibleAscii
        && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B);
  }
}
