package ttt.cli.commands.results;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.ai.Review;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.game.RefusedException;
import ttt.protocol.GameObject;
import ttt.protocol.Json;
import ttt.terminal.Progress;
import ttt.terminal.screen.Replay;

@Command(
    description = "Go through a finished game, with its mistakes marked.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt replay", "  ttt replay 4k7m --json"})
public final class ReplayCommand extends Subcommand {
  @Parameters(
      paramLabel = "ID",
      arity = "0..1",
      description =
          "The game's id, or its first four or more characters (default: the latest game).")
  @Nullable String id;

  @Option(names = "--plain", description = "Print the whole game, as suits a screen reader.")
  boolean plain;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  public ReplayCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    replay(id);
    return Exit.DONE;
  }

  /** Null stands for the latest game. */
  public void replay(@Nullable String id) {
    if (plain) {
      console.bePlain();
    }
    FinishedGame game =
        id != null
            ? session.history().findByStart(id)
            : session.history().latest(1).stream()
                .findFirst()
                .orElseThrow(
                    () ->
                        new RefusedException(
                            "There is no finished game yet. Start one with: ttt play"));
    Review review =
        Progress.timed(
            console, "Looking for mistakes", Review.USUAL_TIME, () -> Review.of(game.replay()));
    if (json) {
      console.print(Json.write(new GameObject.Builder(game).review(review).build()));
    } else if (console.canUseFullScreen() && game.outcome().ending() != Outcome.Ending.REPORTED) {
      new Replay(game, review).step(console);
    } else {
      new Replay(game, review).print(console);
    }
  }
}
