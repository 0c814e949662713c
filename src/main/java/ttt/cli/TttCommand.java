package ttt.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.cli.menu.MenuCommand;

@Command(
    name = "ttt",
    description = "Tic-tac-toe with a scoreboard, an unbeatable computer and online play.",
    customSynopsis = "ttt [-hV] [--data-dir=DIR] [COMMAND]",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt play",
      "  ttt add-player Alice Bob",
      "  ttt play --size 5 Alice Bob",
      "  ttt leaderboard --top 10",
      "  ttt play --help"
    })
final class TttCommand extends Subcommand {

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Print the version.")
  boolean version;

  TttCommand(Session session) {
    super(session);
  }

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "Keep players and games in this folder.")
  void useFolder(@Nullable Path folder) {
    if (folder != null) {
      session.useFolder(folder);
    }
  }

  @Override
  public int run() {
    if (console.isOnTerminal()) {
      return new MenuCommand(session).run();
    }
    Commands.printHelp(Commands.root(session), console);
    return Exit.DONE;
  }
}
