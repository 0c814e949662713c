package ttt.terminal;

import org.jline.utils.AttributedStyle;
import ttt.game.Mark;

/** The colours. They are the terminal's own, so they suit its light or dark theme. */
public final class Palette {
  static final AttributedStyle X = AttributedStyle.BOLD.foreground(AttributedStyle.MAGENTA);
  public static final AttributedStyle O = AttributedStyle.BOLD.foreground(AttributedStyle.CYAN);
  public static final AttributedStyle WIN =
      AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
  public static final AttributedStyle DRAW =
      AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW);
  public static final AttributedStyle LOSS =
      AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);
  public static final AttributedStyle QUIET = AttributedStyle.DEFAULT.faint();

  private Palette() {}

  public static AttributedStyle of(Mark mark) {
    return mark == Mark.X ? X : O;
  }
}
