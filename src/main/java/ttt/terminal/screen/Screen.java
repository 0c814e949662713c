package ttt.terminal.screen;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import ttt.platform.Platform;
import ttt.terminal.Console;

/**
 * Takes over the whole terminal, and gives it back however the program ends or is suspended. It
 * draws on the alternate screen, where a click's position is known.
 */
final class Screen implements AutoCloseable {
  /** How often to poll for changes other than key presses. */
  private static final int POLL_MILLIS = 20;

  private static final int FALLBACK_COLUMNS = 80;
  private static final int FALLBACK_ROWS = 24;

  /** A shutdown hook would race with the one in which JLine closes the terminal. */
  private static final Map<String, Integer> ENDING_SIGNALS = Map.of("HUP", 1, "INT", 2, "TERM", 15);

  /** What is on the screen. */
  interface Content {
    Frame layOut(int columns, int rows);

    /** What stays in the terminal afterwards. */
    List<AttributedString> linesAfterExit();
  }

  /** Lines, and the column of the last one at which the text cursor stands, or -1 to hide it. */
  record Frame(List<AttributedString> lines, int caret) {}

  private final Console console;
  private final Terminal terminal;
  private final Content content;
  private final Keyboard keyboard;
  private final Display display;
  private final Map<Signal, Terminal.SignalHandler> earlierHandlers = new EnumMap<>(Signal.class);
  private final Map<String, Object> earlierEndings = new HashMap<>();
  private @Nullable Attributes cooked;
  private List<AttributedString> drawn = List.of();
  private volatile boolean stale = true;

  Screen(Console console, Content content) {
    this.console = console;
    this.terminal = console.terminal().jline();
    this.content = content;
    this.keyboard = new Keyboard(terminal);
    this.display = new Display(terminal, true);
    ENDING_SIGNALS.forEach(
        (name, number) -> earlierEndings.put(name, Signals.register(name, () -> abort(number))));
    earlierHandlers.put(Signal.WINCH, terminal.handle(Signal.WINCH, signal -> stale = true));
    earlierHandlers.put(Signal.TSTP, terminal.handle(Signal.TSTP, signal -> suspend()));
    enter();
  }

  synchronized void draw() {
    if (cooked == null) {
      return;
    }
    Size size = terminal.getSize();
    int columns = size.getColumns() > 0 ? size.getColumns() : FALLBACK_COLUMNS;
    int rows = size.getRows() > 0 ? size.getRows() : FALLBACK_ROWS;
    if (stale) {
      stale = false;
      display.resize(Size.of(columns, rows));
      display.clear();
    }
    // The last column stays empty: some terminals wrap as soon as it is written.
    Frame frame = content.layOut(columns - 1, rows);
    List<AttributedString> lines =
        frame.lines().stream()
            .limit(rows)
            .map(line -> console.hasColour() ? line : new AttributedString(line.toString()))
            .map(line -> line.columnSubSequence(0, columns - 1))
            .collect(Collectors.toCollection(ArrayList::new));
    if (IntStream.range(0, lines.size())
        .anyMatch(
            row ->
                isWide(lines, row) != isWide(drawn, row)
                    || (isWide(lines, row) && !lines.get(row).equals(drawn.get(row))))) {
      // JLine's patching of a line can split a wide character.
      display.clear();
    }
    drawn = List.copyOf(lines);
    display.update(
        lines,
        (lines.size() - 1) * (columns + 1) + Math.min(Math.max(frame.caret(), 0), columns - 1),
        false);
    terminal.puts(frame.caret() < 0 ? Capability.cursor_invisible : Capability.cursor_normal);
    terminal.flush();
  }

  private static boolean isWide(List<AttributedString> lines, int row) {
    return row < lines.size() && lines.get(row).columnLength() != lines.get(row).length();
  }

  /** Draws, then waits for a key; empty as soon as {@code stop} is true. */
  Optional<Key> nextKey(BooleanSupplier stop) {
    draw();
    while (!stop.getAsBoolean()) {
      Optional<Key> key = keyboard.poll(POLL_MILLIS);
      if (key.equals(Optional.of(Key.Named.REDRAW))) {
        stale = true;
      } else if (key.isPresent()) {
        return key;
      }
      if (stale) {
        draw();
      }
    }
    return Optional.empty();
  }

  Key nextKey() {
    return nextKey(() -> false).orElseThrow();
  }

  @Override
  public synchronized void close() {
    giveBack();
    earlierEndings.forEach(Signals::unregister);
    earlierHandlers.forEach(terminal::handle);
  }

  /**
   * Keeps the lock until the JVM exits, so the game's thread cannot draw or print errors meanwhile.
   */
  private synchronized void abort(int signal) {
    try {
      giveBack();
    } finally {
      Runtime.getRuntime().exit(128 + signal);
    }
  }

  private synchronized void giveBack() {
    if (leave()) {
      console.print(content.linesAfterExit());
      console.flush();
    }
  }

  private synchronized void enter() {
    cooked = terminal.enterRawMode();
    // Ctrl-C and Ctrl-Z stay signals, so they work while the program is busy.
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
    raw.setControlChar(
        Attributes.ControlChar.VINTR, cooked.getControlChar(Attributes.ControlChar.VINTR));
    raw.setControlChar(Attributes.ControlChar.VQUIT, 0);
    terminal.setAttributes(raw);
    terminal.puts(Capability.enter_ca_mode);
    terminal.trackMouse(Terminal.MouseTracking.Normal);
    stale = true;
  }

  private synchronized boolean leave() {
    if (cooked == null) {
      return false;
    }
    terminal.trackMouse(Terminal.MouseTracking.Off);
    terminal.puts(Capability.clear_screen);
    terminal.puts(Capability.cursor_normal);
    terminal.puts(Capability.exit_ca_mode);
    terminal.flush();
    terminal.setAttributes(cooked);
    cooked = null;
    return true;
  }

  private synchronized void suspend() {
    if (!Platform.isWindows() && leave()) {
      try {
        // Java cannot signal itself. This returns once the shell has let the process go on.
        new ProcessBuilder("sh", "-c", "kill -STOP $PPID").start().onExit().join();
      } catch (IOException e) {
        console.complain("Cannot suspend: " + e.getMessage());
      }
      enter();
    }
  }
}
