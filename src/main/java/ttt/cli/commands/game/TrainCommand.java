package ttt.cli.commands.game;

import java.time.Duration;
import java.util.Optional;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import ttt.ai.learning.Model;
import ttt.ai.learning.Training;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Options;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.roster.Settings;
import ttt.game.Rules;
import ttt.protocol.Json;
import ttt.protocol.TrainingObject;
import ttt.terminal.Progress;
import ttt.terminal.report.TrainingReport;

@Command(
    description = "Teach computer:trained by self-play until it is unbeatable.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt train",
      "  ttt train --fresh --games 50",
      "  ttt train --size 4 --win-length 3",
      "  ttt play computer:trained"
    })
public final class TrainCommand extends Subcommand {
  @Option(names = "--size", paramLabel = "N", description = "The side of the board: 3 or 4.")
  @Nullable Integer size;

  @Option(names = "--win-length", paramLabel = "K", description = "How many in a row win.")
  @Nullable Integer winLength;

  @Option(names = "--games", paramLabel = "N", description = "Stop after this many more games.")
  int games = Integer.MAX_VALUE;

  @Option(names = "--fresh", description = "Forget what was learned, and start over.")
  boolean fresh;

  @Option(names = "--seed", paramLabel = "N", description = "Make the run repeatable.")
  @Nullable Long seed;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  private volatile boolean interrupted;
  private volatile double done;

  public TrainCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    long start = System.nanoTime();
    Options.atLeast(1, "--games", games);
    Rules rules = rules();
    Model model =
        (fresh ? Optional.<Model>empty() : session.modelFiles().find(rules))
            .orElseGet(() -> new Model(rules));
    Training.Report report = trainAndSave(model);
    double seconds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000.0;
    if (json) {
      console.print(Json.write(TrainingObject.of(model, report, seconds)));
    } else {
      TrainingReport.print(model, report, seconds, console);
    }
    return interrupted ? Exit.INTERRUPTED : Exit.DONE;
  }

  /** The club's board, unless options say otherwise. Its limit on size is beside the point here. */
  private Rules rules() {
    if (size != null) {
      Model.checkLearnable(size);
    }
    Settings stored = session.roster().settings();
    return new Settings(stored.size(), Rules.MAX_SIZE, stored.winLength(), null, null)
        .rules(size, winLength, null);
  }

  /** Ctrl-C ends the training early, but not the saving. */
  private Training.Report trainAndSave(Model model) {
    long before = model.games();
    Object earlierHandler = Signals.register("INT", () -> interrupted = true);
    try {
      session.modelFiles().checkWritable();
      Training.Report report =
          Progress.during(
              console,
              "Learning",
              () -> done,
              () ->
                  Training.run(
                      model,
                      games,
                      Options.random(seed),
                      () -> interrupted,
                      point ->
                          done =
                              Math.max(
                                  point.settledShare(),
                                  (double) (point.games() - before) / games)));
      session.modelFiles().save(model);
      return report;
    } finally {
      Signals.unregister("INT", earlierHandler);
    }
  }
}
