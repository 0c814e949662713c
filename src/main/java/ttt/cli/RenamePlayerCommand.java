package ttt.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import ttt.club.roster.Player;

@Command(
    description = "Rename a player. Scores and history follow.",
    footerHeading = "%nExamples:%n",
    footer = "  ttt rename-player Bob Robert")
final class RenamePlayerCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "OLD", description = "The player's present name.")
  String oldName = "";

  @Parameters(index = "1", paramLabel = "NEW", description = "The new name.")
  String newName = "";

  RenamePlayerCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    Player player = session.roster().require(oldName);
    console.print(
        "Renamed " + player.name() + " to " + session.club().rename(player, newName).name() + ".");
    return Exit.DONE;
  }
}
