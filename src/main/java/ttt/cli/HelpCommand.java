package ttt.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.UnmatchedArgumentException;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;

/** {@code ttt help play}, which is {@code ttt play --help}. */
@Command(hidden = true, description = "Show the help for ttt, or for one command.")
public final class HelpCommand extends Subcommand {
  @Parameters(paramLabel = "COMMAND", description = "The command. Words after it are ignored.")
  List<String> words = List.of();

  public HelpCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    CommandLine root = Commands.modelFor(session, words.stream().limit(1).toArray(String[]::new));
    CommandLine command = words.isEmpty() ? root : root.getSubcommands().get(words.get(0));
    if (command == null) {
      throw new UnmatchedArgumentException(root, words.subList(0, 1));
    }
    Commands.printHelp(command, console);
    return Exit.DONE;
  }
}
