package ttt.cli.commands;

import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import ttt.game.UserText;

/** Describes a bad command line. picocli's own messages speak of Java's types and of indexes. */
final class UsageErrors {
  private UsageErrors() {}

  /** The cause on one line, and what to try on the next. */
  static String describe(ParameterException error) {
    return UserText.printable(cause(error)) + "\n" + advice(error);
  }

  private static String cause(ParameterException error) {
    if (error instanceof UnmatchedArgumentException unmatched) {
      String word = UserText.quote(unmatched.getUnmatched().get(0));
      if (unmatched.isUnknownOption()) {
        return "Unknown option " + word + ".";
      }
      boolean wantsCommand = !error.getCommandLine().getSubcommands().isEmpty();
      return (wantsCommand ? "Unknown command " : "Unexpected argument ") + word + ".";
    }
    if (error instanceof MissingParameterException missing) {
      return missing.getMissing().stream()
          .map(argument -> argument.isOption() ? "a value for " + name(argument) : name(argument))
          .collect(Collectors.joining(" and ", "Missing ", "."));
    }
    ArgSpec argument = error.getArgSpec();
    if (argument == null || error.getValue() == null) {
      return String.valueOf(error.getMessage());
    }
    return "Invalid value"
        + (argument.isOption() ? " for " + name(argument) : "")
        + ": "
        + UserText.quote(error.getValue())
        + " is "
        + fault(argument, error.getValue())
        + ".";
  }

  private static String fault(ArgSpec argument, String value) {
    Class<?> type = argument.type();
    if (argument.typeInfo().isBoolean()) {
      return "not true or false";
    }
    if (type == double.class || type == Double.class) {
      return "not a number";
    }
    if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
      return value.matches("[-+]?\\d+") ? "out of range" : "not a whole number";
    }
    if (argument.typeInfo().isMap()) {
      return "not of the form " + argument.paramLabel() + ", with a whole number";
    }
    return "not " + argument.paramLabel().replace("|", " or ");
  }

  private static String name(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }

  private static String advice(ParameterException error) {
    List<String> near =
        error instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    return (near.isEmpty() ? "" : "Did you mean " + near.get(0) + "? ")
        + "See: "
        + error.getCommandLine().getCommandSpec().qualifiedName()
        + " --help";
  }
}
