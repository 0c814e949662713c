package ttt.cli.commands.results;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Confirmation;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.history.FinishedGame;
import ttt.club.roster.Player;
import ttt.terminal.Commentary;

@Command(
    description = "Take back a game that was entered by mistake.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt history --last 1", "  ttt void 4k7m2p9xw3ca"})
public final class VoidCommand extends Subcommand {
  @Parameters(paramLabel = "ID", description = "The game's id, as ttt history shows it.")
  String id = "";

  @Mixin Confirmation confirmation = new Confirmation();

  public VoidCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    voidGame(id);
    return Exit.DONE;
  }

  public void voidGame(String id) {
    FinishedGame game = session.history().find(id);
    confirmation.require(Commentary.summary(game) + "\nVoid this game?", session);
    List<Player> changed = session.scorebook().voidGame(id);
    console.print("Voided game " + game.id() + ".");
    for (Player player : changed) {
      console.print("It was taken off the score of " + player.name() + ".");
    }
    if (game.counted() && changed.size() < 2) {
      console.print("A score that was reset, replaced or removed since then is left alone.");
    }
  }
}
