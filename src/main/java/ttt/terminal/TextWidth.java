package ttt.terminal;

import org.jline.utils.AttributedString;
import ttt.game.UserText;

/** Measures text in a terminal's columns, of which a character may take none, one or two. */
public final class TextWidth {
  private TextWidth() {}

  public static int of(String text) {
    return UserText.isAscii(text) ? text.length() : new AttributedString(text).columnLength();
  }

  /** The text, ending in an ellipsis if it is wider than this. */
  public static String cut(String text, int columns) {
    if (of(text) <= columns) {
      return text;
    }
    int end = text.length();
    while (end > 0 && of(text.substring(0, end)) >= columns) {
      end = text.offsetByCodePoints(end, -1);
    }
    return text.substring(0, end) + "…";
  }

  public static String pad(String text, int columns) {
    return text + " ".repeat(Math.max(0, columns - of(text)));
  }
}
