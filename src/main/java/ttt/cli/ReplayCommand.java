package ttt.cli;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.ai.Budget;
import ttt.ai.Mistake;
import ttt.ai.Solver;
import ttt.club.history.FinishedGame;
import ttt.game.RefusedException;
import ttt.protocol.GameJson;
import ttt.terminal.Progress;
import ttt.terminal.Replay;

@Command(
    description = "Go through a finished game, with its mistakes marked.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt replay", "  ttt replay 4k7m2p9xw3ca --json"})
final class ReplayCommand extends Subcommand {
  private static final Duration TIME_FOR_MISTAKES = Duration.ofSeconds(5);

  @Parameters(
      paramLabel = "ID",
      arity = "0..1",
      description = "The game's id, as ttt history shows it (default: the latest game).")
  @Nullable String id;

  @Option(names = "--plain", description = "Print the whole game, as suits a screen reader.")
  boolean plain;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  ReplayCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    if (plain) {
      console.bePlain();
    }
    FinishedGame game =
        id != null
            ? session.history().find(id)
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
      console.print(GameJson.of(game, mistakes).toString());
    } else if (console.canUseFullScreen()) {
      new Replay(game, mistakes).step(console);
    } else {
      new Replay(game, mistakes).print(console);
    }
    return Exit.DONE;
  }
}
