package ttt.cli.commands;

import java.nio.file.InvalidPathException;
import java.util.Map;
import java.util.function.IntSupplier;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import ttt.bot.BotException;
import ttt.client.ServerException;
import ttt.club.StorageException;
import ttt.game.RefusedException;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.terminal.Console;
import ttt.terminal.OutputException;

/** The exit codes, and the one place where errors become them. */
public final class Exit {
  public static final int DONE = 0;
  public static final int REFUSED = 1;
  public static final int BAD_USAGE = 2;
  public static final int UNFINISHED = 3;
  public static final int IO_FAILURE = 4;
  public static final int INTERRUPTED = 130;

  private Exit() {}

  public static Map<String, String> meanings() {
    return CommandLine.Model.UsageMessageSpec.keyValuesMap(
        DONE + ":Done; for a game, finished, whoever won.",
        REFUSED + ":Refused, such as an unknown name or an illegal move.",
        BAD_USAGE + ":Bad usage.",
        UNFINISHED + ":The game was left unfinished.",
        IO_FAILURE + ":Data, output or the server could not be read, written or reached.",
        INTERRUPTED + ":Interrupted.");
  }

  /**
   * Does the work and returns its exit code, or reports its failure and returns the code for that.
   */
  public static int codeOf(IntSupplier work, Console console) {
    try {
      try {
        return work.getAsInt();
      } finally {
        console.flush();
      }
    } catch (RuntimeException | OutOfMemoryError failure) {
      return report(failure, console);
    }
  }

  /** Tells the person what went wrong, and returns the exit code. */
  public static int report(Throwable failure, Console console) {
    if (failure instanceof ParameterException usage) {
      console.complain(UsageErrors.describe(usage));
      return BAD_USAGE;
    }
    if (failure instanceof InvalidPathException path) {
      console.complain(UserText.quote(path.getInput()) + " cannot be the name of a file.");
      return BAD_USAGE;
    }
    if (failure instanceof OutputException output) {
      if (!output.isBrokenPipe()) {
        console.complain(String.valueOf(output.getMessage()));
      }
      return IO_FAILURE;
    }
    boolean expected =
        failure instanceof RefusedException
            || failure instanceof StorageException
            || failure instanceof ServerException
            || failure instanceof BotException;
    console.complain(
        expected ? String.valueOf(failure.getMessage()) : "ttt could not go on: " + failure);
    return failure instanceof UsageException
        ? BAD_USAGE
        : failure instanceof RefusedException ? REFUSED : IO_FAILURE;
  }
}
