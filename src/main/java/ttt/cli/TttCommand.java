package ttt.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
    name = "ttt",
    description = "Tic-tac-toe with a scoreboard, an unbeatable computer and online play.",
    synopsisSubcommandLabel = "[COMMAND]",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt play",
      "  ttt add-player Alice Bob",
      "  ttt play --size 5 Alice Bob",
      "  ttt leaderboard --top 10",
      "  ttt play --help"
    })
final class TttCommand extends Subcommand {
  static final String DATA_DIR = "--data-dir";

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
      names = DATA_DIR,
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "Keep players and games in this folder.")
  void useFolder(@Nullable Path folder) {
    if (folder != null) {
      session.useFolder(folder);
    }
  }

  @Override
  int run() {
    if (console.isOnTerminal()) {
      return new MenuCommand(session).run();
    }
    Commands.printHelp(Commands.model(session, Commands.NAMES), console);
    return Exit.DONE;
  }
}
