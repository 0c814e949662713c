package ttt.cli;

import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import ttt.client.ServerException;
import ttt.club.StorageException;
import ttt.game.RefusedException;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.terminal.Console;
import ttt.terminal.OutputException;

/** The exit codes, and the one place where errors become them. */
final class Exit {
  static final int DONE = 0;
  static final int REFUSED = 1;
  static final int BAD_USAGE = 2;
  static final int UNFINISHED = 3;
  static final int IO_FAILURE = 4;
  static final int INTERRUPTED = 130;

  private Exit() {}

  static Map<String, String> meanings() {
    return CommandLine.Model.UsageMessageSpec.keyValuesMap(
        DONE + ":Done; for a game, finished, whoever won.",
        REFUSED + ":Refused, such as an unknown name or an illegal move.",
        BAD_USAGE + ":Bad usage.",
        UNFINISHED + ":The game was left unfinished.",
        IO_FAILURE + ":Data, output or the server could not be read, written or reached.",
        INTERRUPTED + ":Interrupted.");
  }

  /** Tells the person what went wrong, and returns the exit code. */
  static int report(Throwable failure, Console console) {
    if (failure instanceof ParameterException usage) {
      console.complain(UserText.printable(inPlainWords(usage)) + "\n" + advice(usage));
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
            || failure instanceof ServerException;
    console.complain(
        expected ? String.valueOf(failure.getMessage()) : "ttt could not go on: " + failure);
    return failure instanceof UsageException
        ? BAD_USAGE
        : failure instanceof RefusedException ? REFUSED : IO_FAILURE;
  }

  /** picocli speaks of Java's types and of indexes. */
  private static String inPlainWords(ParameterException usage) {
    String choices = usage.getArgSpec() == null ? "" : usage.getArgSpec().paramLabel();
    return String.valueOf(usage.getMessage())
        .replaceFirst(
            "expected one of \\[.*?] \\(case-insensitive\\)",
            "expected " + choices.replace("|", " or "))
        .replaceFirst("is not an? (int|long)$", "is not a whole number")
        .replaceFirst("is not a double$", "is not a number")
        .replaceFirst("^Unmatched (arguments?) (at|from) index \\d+", "Unexpected $1")
        .replaceFirst("positional parameter at index \\S+ \\((.*?)\\)", "$1");
  }

  private static String advice(ParameterException usage) {
    List<String> near =
        usage instanceof CommandLine.UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    return (near.isEmpty() ? "" : "Did you mean " + near.get(0) + "? ")
        + "See: "
        + usage.getCommandLine().getCommandSpec().qualifiedName()
        + " --help";
  }
}
