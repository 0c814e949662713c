package ttt.cli.commands.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Confirmation;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.history.FinishedGame;
import ttt.club.roster.Player;
import ttt.game.RefusedException;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.terminal.GameSummary;

@Command(
    description = "Take back a game, or all of one player's games.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt history --last 1", "  ttt void 4k7m", "  ttt void --player Bob"})
public final class VoidCommand extends Subcommand {
  @Parameters(
      paramLabel = "ID",
      arity = "0..1",
      description = "The game's id from ttt history, or its first four or more characters.")
  @Nullable String id;

  @Option(
      names = "--player",
      paramLabel = "PLAYER",
      description = "Take back all of this player's games.")
  @Nullable String player;

  @Mixin Confirmation confirmation = new Confirmation();

  public VoidCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    if (id != null && player == null) {
      voidGame(id);
    } else if (id == null && player != null) {
      voidGamesOf(session.roster().require(player));
    } else {
      throw new UsageException(
          "Give either a game's ID or --player. See the ids with: ttt history");
    }
    return Exit.DONE;
  }

  public void voidGame(String id) {
    FinishedGame game = session.history().findByStart(id);
    confirmation.require(GameSummary.of(game) + "\nVoid this game?", session);
    List<Player> changed = session.scorebook().voidGame(game.id());
    console.print("Voided game " + game.id() + ".");
    if (!changed.isEmpty()) {
      console.print(
          "It was taken off the score of "
              + String.join(" and ", changed.stream().map(Player::name).toList())
              + ".");
    }
    if (game.counted() && changed.size() < 2) {
      console.print("A score that was reset, replaced or removed since then is left alone.");
    }
  }

  private void voidGamesOf(Player player) {
    int count = session.history().gamesOf(player).size();
    if (count == 0) {
      throw new RefusedException(UserText.quote(player.name()) + " has no games to void.");
    }
    confirmation.require(
        "Void " + games(count) + " of " + player.name() + ", for their opponents too?", session);
    int voided = session.scorebook().voidGamesOf(player);
    console.print("Voided " + games(voided) + " of " + player.name() + ".");
  }

  private static String games(int count) {
    return count + (count == 1 ? " game" : " games");
  }
}
