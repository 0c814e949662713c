package ttt.cli.commands.players;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.roster.Player;

@Command(
    description = "Rename a player. Scores and history follow.",
    footerHeading = "%nExamples:%n",
    footer = "  ttt rename-player Bob Robert")
public final class RenamePlayerCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "OLD", description = "The player's present name.")
  String oldName = "";

  @Parameters(index = "1", paramLabel = "NEW", description = "The new name.")
  String newName = "";

  public RenamePlayerCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    rename(oldName, newName);
    return Exit.DONE;
  }

  public void rename(String oldName, String newName) {
    Player player = session.roster().require(oldName);
    console.print(
        "Renamed " + player.name() + " to " + session.club().rename(player, newName).name() + ".");
  }
}
