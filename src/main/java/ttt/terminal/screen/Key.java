package ttt.terminal.screen;

/** Something that a person did at the keyboard or with the mouse. */
sealed interface Key {
  /** Keys with a meaning of their own. */
  enum Named implements Key {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    HOME,
    END,
    ENTER,
    BACKSPACE,
    ESCAPE,
    REDRAW,
    END_OF_INPUT
  }

  record Typed(String text) implements Key {}

  /** A click, counted from zero at the top left of the window. */
  record Click(int column, int row) implements Key {}
}
