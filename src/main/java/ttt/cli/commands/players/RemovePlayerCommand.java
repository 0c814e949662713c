package ttt.cli.commands.players;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Confirmation;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.ClubRepository;
import ttt.club.StorageException;
import ttt.club.roster.Player;

@Command(
    description = "Remove a player. Opponents keep their scores.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt remove-player Bob", "  ttt remove-player --yes Bob"})
public final class RemovePlayerCommand extends Subcommand {
  @Parameters(paramLabel = "PLAYER", description = "The player to remove.")
  String name = "";

  @Mixin Confirmation confirmation = new Confirmation();

  public RemovePlayerCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    remove(name);
    return Exit.DONE;
  }

  public void remove(String name) {
    Player player = session.roster().require(name);
    confirmation.require("Remove " + player.name() + " and their score?", session);
    ClubRepository.Backup backup = session.club().remove(player);
    console.print("Removed " + player.name() + ".");
    console.print(Confirmation.howToRestore(backup));
    try {
      // Already shut out, but restoring the copy would let their devices back in.
      session.signIns().signOutEverywhere(player);
    } catch (StorageException e) {
      // In a shared folder the sign-ins belong to whoever hosts.
      console.tell("Their sign-ins no longer work, but could not be deleted. " + e.getMessage());
    }
  }
}
