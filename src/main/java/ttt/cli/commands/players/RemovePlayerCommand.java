package ttt.cli.commands.players;

import java.util.List;
import java.util.stream.Collectors;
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
    description = "Remove players. Opponents keep their scores.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt remove-player Bob", "  ttt remove-player --yes Bob Carol"})
public final class RemovePlayerCommand extends Subcommand {
  @Parameters(
      paramLabel = "PLAYER",
      arity = "1..*",
      description = "The players. If one is unknown, none is removed.")
  List<String> names = List.of();

  @Mixin Confirmation confirmation = new Confirmation();

  public RemovePlayerCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    remove(names);
    return Exit.DONE;
  }

  public void remove(List<String> names) {
    List<Player> players = names.stream().map(session.roster()::require).distinct().toList();
    String whom = players.stream().map(Player::name).collect(Collectors.joining(", "));
    confirmation.require(
        "Remove " + whom + (players.size() == 1 ? " and their score?" : " and their scores?"),
        session);
    ClubRepository.Backup backup = session.club().remove(players);
    console.print("Removed " + whom + ".");
    console.print(Confirmation.howToRestore(backup));
    try {
      // Already shut out, but restoring the copy would let their devices back in.
      players.forEach(session.signIns()::signOutEverywhere);
    } catch (StorageException e) {
      // In a shared folder the sign-ins belong to whoever hosts.
      console.tell("Their sign-ins no longer work, but could not be deleted. " + e.getMessage());
    }
  }
}
