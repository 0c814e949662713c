package ttt.terminal;

import java.io.IOException;

/** Standard output could not be written. */
public final class OutputException extends RuntimeException {
  OutputException(IOException cause) {
    super("Cannot write the output: " + cause.getMessage() + ".", cause);
  }

  /** Whether the reader closed the pipe, as {@code head} does. */
  public boolean isBrokenPipe() {
    return getCause() instanceof StandardOutput.ClosedPipeException;
  }
}
