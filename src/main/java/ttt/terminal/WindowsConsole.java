package ttt.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jline.nativ.Kernel32;

/**
 * Writes to a Windows console in any alphabet. Its code page is left alone, since other programs
 * share it.
 */
final class WindowsConsole extends Writer {
  private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;
  private static final int UTF_8_CODE_PAGE = 65001;
  private static final String RESET = "\033[0m";

  private final long handle;

  private WindowsConsole(int stream) {
    handle = Kernel32.GetStdHandle(stream);
  }

  static WindowsConsole output() {
    return new WindowsConsole(Kernel32.STD_OUTPUT_HANDLE);
  }

  static WindowsConsole errors() {
    return new WindowsConsole(Kernel32.STD_ERROR_HANDLE);
  }

  /** With a code page that Java lacks, a name beyond ASCII is refused rather than misread. */
  static Charset keyboardEncoding() {
    int page = Kernel32.GetConsoleOutputCP();
    if (page == UTF_8_CODE_PAGE) {
      return UTF_8;
    }
    // Under "cp", the Asian code pages are IBM's.
    return Stream.of("ms" + page, "cp" + page)
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .findFirst()
        .orElse(US_ASCII);
  }

  /** Tries one, since Wine's console agrees to the mode and still shows the codes as text. */
  boolean enableEscapeCodes() {
    int[] mode = new int[1];
    Kernel32.GetConsoleMode(handle, mode);
    Kernel32.SetConsoleMode(handle, mode[0] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    Kernel32.COORD start = cursor();
    Kernel32.WriteConsoleW(handle, RESET.toCharArray(), RESET.length(), new int[1], 0);
    if (cursor().x == start.x) {
      return true;
    }
    Kernel32.FillConsoleOutputCharacterW(handle, ' ', RESET.length(), start, new int[1]);
    Kernel32.SetConsoleCursorPosition(handle, start);
    return false;
  }

  private Kernel32.COORD cursor() {
    var screen = new Kernel32.CONSOLE_SCREEN_BUFFER_INFO();
    Kernel32.GetConsoleScreenBufferInfo(handle, screen);
    return screen.cursorPosition;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    char[] part = Arrays.copyOfRange(text, offset, offset + length);
    if (Kernel32.WriteConsoleW(handle, part, length, new int[1], 0) == 0) {
      throw new IOException(Kernel32.getLastErrorMessage());
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
