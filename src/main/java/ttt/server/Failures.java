package ttt.server;

import java.io.PrintWriter;
import java.io.StringWriter;
import ttt.club.StorageException;
import ttt.game.RefusedException;

/** Words failures for the host's log. */
public final class Failures {
  private Failures() {}

  /** The message of an expected failure, which names its cause, or the stack trace of any other. */
  public static String describe(Throwable failure) {
    if (failure instanceof StorageException || failure instanceof RefusedException) {
      return String.valueOf(failure.getMessage());
    }
    var trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return trace.toString().replace("\t", "  ").strip();
  }
}
