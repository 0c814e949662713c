package ttt.cli.commands.results;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.ai.Mistake;
import ttt.ai.Solver;
import ttt.ai.solver.Budget;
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
  private static final Duration TIME_FOR_MISTAKES = Duration.ofSeconds(5);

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
    List<Mistake> mistakes =
        Progress.timed(
            console,
            "Looking for mistakes",
            TIME_FOR_MISTAKES,
            () ->
                Mistake.findAll(
                    game.replay(),
                    new Solver(new SplittableRandom(0)),
                    Budget.of(TIME_FOR_MISTAKES)));
    if (json) {
      console.print(Json.write(new GameObject.Builder(game).mistakes(mistakes).build()));
    } else if (console.canUseFullScreen() && game.outcome().ending() != Outcome.Ending.REPORTED) {
      new Replay(game, mistakes).step(console);
    } else {
      new Replay(game, mistakes).print(console);
    }
  }
}
