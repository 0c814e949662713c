package ttt.cli.completion;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import ttt.ai.Level;
import ttt.cli.CommandList;
import ttt.cli.Commands;
import ttt.cli.commands.Session;
import ttt.club.history.FinishedGame;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.game.Rules;

/**
 * Finds the words that can come next on a command line, from the picocli model and the live roster.
 */
final class Completer {
  private static final int GAMES_OFFERED = 10;

  private final Session session;
  private boolean wantsFile;

  Completer(Session session) {
    this.session = session;
  }

  /**
   * The candidates for the last word; empty if it is the name of a folder or a file.
   *
   * @param words those after {@code ttt}
   */
  Optional<List<String>> complete(List<String> words) {
    if (words.isEmpty()) {
      return Optional.of(List.of());
    }
    CommandSpec command =
        Commands.modelFor(session, words.subList(0, words.size() - 1).toArray(String[]::new))
            .getCommandSpec();
    OptionSpec open = null;
    int position = 0;
    boolean optionsEnded = false;
    for (String word : words.subList(0, words.size() - 1)) {
      if (open != null) {
        noteFolder(open, word);
        open = null;
      } else if (!optionsEnded && word.startsWith("-") && word.length() > 1) {
        optionsEnded = word.equals("--");
        String[] parts = word.split("=", 2);
        OptionSpec option = command.optionsMap().get(parts[0]);
        if (option != null && parts.length == 2) {
          noteFolder(option, parts[1]);
        }
        open = option != null && parts.length == 1 && option.arity().max() > 0 ? option : null;
      } else if (command.subcommands().containsKey(word)) {
        command = command.subcommands().get(word).getCommandSpec();
      } else {
        position++;
      }
    }
    String typed = words.get(words.size() - 1);
    if (open != null) {
      return values(open, "", typed);
    }
    return !optionsEnded && typed.startsWith("-")
        ? options(command, typed)
        : arguments(command, position, typed);
  }

  /** Whether the last word that had no candidates is the name of a file. */
  boolean wantsFile() {
    return wantsFile;
  }

  private Optional<List<String>> options(CommandSpec command, String typed) {
    String name = typed.split("=", 2)[0];
    OptionSpec option = command.optionsMap().get(name);
    if (option != null && typed.contains("=")) {
      return values(option, name + "=", typed);
    }
    return starting(typed, command.options().stream().map(OptionSpec::longestName));
  }

  private Optional<List<String>> arguments(CommandSpec command, int position, String typed) {
    for (PositionalParamSpec parameter : command.positionalParameters()) {
      if (parameter.index().contains(position)
          && (!parameter.isMultiValue()
              || parameter.arity().max() == 1
              || position < parameter.arity().max())) {
        return values(parameter, "", typed);
      }
    }
    return starting(
        typed, command.parent() == null ? CommandList.listed().stream() : Stream.empty());
  }

  /** An argument's label says what it takes. */
  private Optional<List<String>> values(ArgSpec argument, String prefix, String typed) {
    wantsFile = argument.paramLabel().startsWith("FILE");
    if (wantsFile || argument.paramLabel().equals("DIR")) {
      return Optional.empty();
    }
    if (argument instanceof OptionSpec option && option.longestName().equals("--size")) {
      return starting(typed, sizes().map(size -> prefix + size));
    }
    return starting(
        typed,
        Stream.of(argument.paramLabel().split("\\|", -1))
            .flatMap(this::labelled)
            .map(value -> prefix + value));
  }

  private Stream<String> labelled(String label) {
    return switch (label) {
      case "PLAYER", "OLD" -> players();
      case "SEAT" ->
          Stream.concat(
              players(), Stream.concat(Stream.of(Names.COMPUTER), Level.seatNames().stream()));
      case "ID" -> session.history().latest(GAMES_OFFERED).stream().map(FinishedGame::id);
      case "K" -> sizes();
      default -> Character.isLowerCase(label.charAt(0)) ? Stream.of(label) : Stream.empty();
    };
  }

  private Stream<String> sizes() {
    return IntStream.rangeClosed(Rules.MIN_SIZE, session.roster().settings().maxSizeOrDefault())
        .mapToObj(String::valueOf);
  }

  private Stream<String> players() {
    return session.roster().players().stream().map(Player::name);
  }

  private void noteFolder(OptionSpec option, String value) {
    if (option.longestName().equals("--data-dir")) {
      session.useFolder(session.expandHome(value));
    }
  }

  private static Optional<List<String>> starting(String typed, Stream<String> candidates) {
    return Optional.of(
        candidates
            .filter(candidate -> candidate.regionMatches(true, 0, typed, 0, typed.length()))
            .toList());
  }
}
