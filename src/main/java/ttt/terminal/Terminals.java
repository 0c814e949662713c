package ttt.terminal;

import java.io.IOException;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Which of the standard streams are terminals. */
public record Terminals(boolean input, boolean output, boolean errors) {
  public static final Terminals NONE = new Terminals(false, false, false);

  /**
   * The launcher passes the descriptors that are terminals, since asking JLine takes as long as a
   * whole command.
   */
  public static Terminals ofThisProcess() {
    String told = System.getProperty("ttt.terminals");
    if (told != null) {
      return new Terminals(told.contains("0"), told.contains("1"), told.contains("2"));
    }
    try {
      TerminalProvider system = TerminalProvider.load("jni");
      return new Terminals(
          system.isSystemStream(SystemStream.Input),
          system.isSystemStream(SystemStream.Output),
          system.isSystemStream(SystemStream.Error));
    } catch (IOException e) {
      return NONE;
    }
  }
}
