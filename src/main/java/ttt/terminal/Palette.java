package ttt.terminal;

import org.jline.utils.AttributedStyle;
import ttt.game.Mark;

/** The colours. They are the terminal's own, so they suit its light or dark theme. */
final class Palette {
  static final AttributedStyle X = AttributedStyle.BOLD.foreground(AttributedStyle.MAGENTA);
  static final AttributedStyle O = AttributedStyle.BOLD.foreground(AttributedStyle.CYAN);
  static final AttributedStyle WIN = AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
  static final AttributedStyle DRAW = AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW);
  static final AttributedStyle LOSS = AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);
  static final AttributedStyle QUIET = AttributedStyle.DEFAULT.faint();

  private Palette() {}

  static AttributedStyle of(Mark mark) {
    return mark == Mark.X ? X : O;
  }
}
