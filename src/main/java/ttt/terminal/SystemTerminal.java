package ttt.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;
import ttt.platform.Platform;

/**
 * The process's own terminal. Once it is open all input goes through it, so no key typed ahead is
 * lost.
 */
public final class SystemTerminal implements AutoCloseable {
  private static final int INTERRUPTED = 130;

  /** Held, or its level would be forgotten. */
  private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

  private final Terminal terminal;
  private @Nullable LineReader lines;

  SystemTerminal() {
    // Where JLine can do little, ttt goes line by line, and there is nothing to warn of.
    JLINE_LOG.setLevel(Level.OFF);
    try {
      // Probing for grapheme clusters would swallow keys that were typed ahead.
      terminal =
          TerminalBuilder.builder()
              .system(true)
              .provider("jni")
              .type(type())
              .dumb(true)
              .encoding(UTF_8)
              .stdinEncoding(UTF_8)
              .stdoutEncoding(UTF_8)
              .graphemeCluster(false)
              .build();
    } catch (IOException e) {
      throw new OutputException(e);
    }
    terminal.handle(Terminal.Signal.INT, signal -> interrupt());
  }

  public Terminal jline() {
    return terminal;
  }

  /** False too where JLine's native library cannot be loaded, as from a noexec folder. */
  boolean canMoveCursor() {
    return terminal.getStringCapability(Capability.cursor_address) != null;
  }

  /**
   * A terminal that this machine has no description of, as happens over ssh, is taken for an xterm.
   * On Windows, JLine asks the console.
   */
  private static @Nullable String type() {
    if (Platform.isWindows()) {
      return null;
    }
    String named = System.getenv("TERM");
    try {
      InfoCmp.getInfoCmp(named);
      return named;
    } catch (IOException | InterruptedException unknown) {
      return "xterm";
    }
  }

  Optional<String> readLine(String prompt) {
    if (lines == null) {
      // Event expansion would eat the ! and \ in a name.
      lines =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .option(LineReader.Option.BRACKETED_PASTE, false)
              .build();
    }
    try {
      return Optional.of(lines.readLine(prompt.replace("%", "%%")));
    } catch (UserInterruptException e) {
      interrupt();
      return Optional.empty();
    } catch (EndOfFileException e) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    try {
      terminal.close();
    } catch (IOException e) {
      throw new OutputException(e);
    }
  }

  /** Ends as the JVM does on Ctrl-C, which lets JLine restore the terminal. */
  private static void interrupt() {
    Runtime.getRuntime().exit(INTERRUPTED);
  }
}
