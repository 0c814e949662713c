package ttt.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Optional;
import ttt.club.StorageException;
import ttt.game.RefusedException;

/** Reads lines, with a limit on their length so that memory stays bounded. */
public final class LineInput {
  static final int MAX_LENGTH = 4096;

  /** After this many characters without a line break, the input is treated as ended. */
  private static final int MAX_SKIPPED = 1 << 24;

  private final Reader reader;
  private int previous;
  private boolean inLongLine;

  public LineInput(InputStream in) {
    this(in, UTF_8);
  }

  LineInput(InputStream in, Charset encoding) {
    reader = new BufferedReader(new InputStreamReader(in, encoding));
  }

  /**
   * The next line, or empty at the end of input.
   *
   * @throws RefusedException if the line is too long; the next call goes on after it
   */
  public Optional<String> next() {
    for (int skipped = 0; inLongLine; skipped++) {
      int c = read();
      if (c < 0 || skipped == MAX_SKIPPED) {
        return Optional.empty();
      }
      inLongLine = c != '\n';
    }
    var line = new StringBuilder();
    for (int c = read(); c != '\n'; c = read()) {
      if (c < 0) {
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
      }
      if (line.length() == MAX_LENGTH) {
        inLongLine = true;
        throw new RefusedException(
            "That line is longer than the limit of " + MAX_LENGTH + " characters.");
      }
      line.append((char) c);
    }
    return Optional.of(line.toString());
  }

  /** The next character, with each kind of line ending as one line feed. */
  private int read() {
    try {
      boolean afterReturn = previous == '\r';
      previous = reader.read();
      return afterReturn && previous == '\n' ? read() : previous == '\r' ? '\n' : previous;
    } catch (IOException e) {
      throw new StorageException("Cannot read the input: " + e.getMessage() + ".", e);
    }
  }
}
