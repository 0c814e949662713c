package ttt.cli.commands.results;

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
import ttt.club.roster.Player;

@Command(
    description = "Set scores to zero. Players, settings and history stay.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt reset", "  ttt reset --yes Alice Bob"})
public final class ResetCommand extends Subcommand {
  @Parameters(paramLabel = "PLAYER", description = "Whose scores to reset (default: everyone's).")
  List<String> names = List.of();

  @Mixin Confirmation confirmation = new Confirmation();

  public ResetCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    reset(names);
    return Exit.DONE;
  }

  /** No names stand for everyone. */
  public void reset(List<String> names) {
    List<Player> players = names.stream().map(session.roster()::require).toList();
    String whose =
        players.isEmpty()
            ? "all players"
            : players.stream().map(Player::name).distinct().collect(Collectors.joining(", "));
    confirmation.require("Reset the scores of " + whose + "?", session);
    ClubRepository.Backup backup = session.club().reset(players);
    console.print("Reset the scores of " + whose + ".");
    console.print(Confirmation.howToRestore(backup));
  }
}
