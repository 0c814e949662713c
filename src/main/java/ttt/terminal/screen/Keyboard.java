package ttt.terminal.screen;

import java.io.IOError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.EndOfFileException;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.MouseSupport;
import org.jline.utils.NonBlockingReader;
import ttt.game.UserText;
import ttt.terminal.screen.Key.Named;

/** Turns a terminal's input into keys, taking no more of it than one key at a time. */
final class Keyboard {
  private static final int ESCAPE_WAIT_MILLIS = 80;

  /** Prefixes that need more input before they make a key. */
  private enum Start {
    TEXT,
    MOUSE,
    SEQUENCE
  }

  private final Terminal terminal;
  private final BindingReader reader;
  private final KeyMap<Object> keys = new KeyMap<>();

  Keyboard(Terminal terminal) {
    this.terminal = terminal;
    this.reader = new BindingReader(terminal.reader());
    keys.setAmbiguousTimeout(ESCAPE_WAIT_MILLIS);
    keys.setUnicode(Start.TEXT);
    keys.setNomatch(Start.TEXT);
    // Terminals send one of two prefixes, depending on their keypad mode.
    for (String prefix : List.of("\033[", "\033O")) {
      for (char c = '0'; c <= '~'; c++) {
        keys.bind(Start.SEQUENCE, prefix + c);
      }
      Map.of(
              "A",
              Named.UP,
              "B",
              Named.DOWN,
              "C",
              Named.RIGHT,
              "D",
              Named.LEFT,
              "H",
              Named.HOME,
              "F",
              Named.END)
          .forEach((last, key) -> keys.bind(key, prefix + last));
    }
    keys.bind(Start.MOUSE, MouseSupport.keys());
    keys.bind(Named.ENTER, "\r", "\n");
    keys.bind(Named.BACKSPACE, KeyMap.del(), KeyMap.ctrl('H'));
    keys.bind(Named.ESCAPE, KeyMap.esc(), KeyMap.ctrl('U'));
    keys.bind(Named.REDRAW, KeyMap.ctrl('L'));
    keys.bind(Named.END_OF_INPUT, KeyMap.ctrl('D'));
  }

  /** The next key, or empty if none comes within the time. */
  Optional<Key> poll(long millis) {
    try {
      if (reader.getCurrentBuffer().isEmpty()
          && reader.peekCharacter(millis) == NonBlockingReader.READ_EXPIRED) {
        return Optional.empty();
      }
      Object binding = reader.readBinding(keys);
      if (binding instanceof Start start) {
        return finish(start, reader.getLastBinding());
      }
      return Optional.of(binding == null ? Named.END_OF_INPUT : (Named) binding);
    } catch (IOError | EndOfFileException hungUp) {
      return Optional.of(Named.END_OF_INPUT);
    }
  }

  private Optional<Key> finish(Start start, String read) {
    return switch (start) {
      case TEXT ->
          UserText.isControl(read.codePointAt(0))
              ? Optional.empty()
              : Optional.of(new Key.Typed(read));
      case MOUSE -> click(terminal.readMouseEvent(reader::readCharacter, read));
      case SEQUENCE -> otherKey(read.substring(2));
    };
  }

  private static Optional<Key> click(MouseEvent event) {
    boolean pressed =
        event.getType() == MouseEvent.Type.Pressed
            && event.getButton() == MouseEvent.Button.Button1;
    return pressed ? Optional.of(new Key.Click(event.getX(), event.getY())) : Optional.empty();
  }

  /**
   * Reads a sequence such as that of F5 to its final character, so that none of it is taken for
   * text.
   */
  private Optional<Key> otherKey(String start) {
    var sequence = new StringBuilder(start);
    for (int c = start.charAt(0); c >= ' ' && c < '@'; sequence.append((char) c)) {
      c = reader.readCharacter();
    }
    return Optional.ofNullable(
        Map.<String, Key>of("1~", Named.HOME, "4~", Named.END).get(sequence.toString()));
  }
}
