package ttt.cli.commands.game;

import static java.util.Objects.requireNonNullElse;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ttt.ai.Computers;
import ttt.ai.learning.Model;
import ttt.cli.commands.Options;
import ttt.cli.commands.Session;
import ttt.club.roster.Settings;
import ttt.game.DrawRule;
import ttt.game.Rules;
import ttt.store.TrainedModels;
import ttt.terminal.Progress;

/** The options that {@code play} and {@code match} share. */
final class GameOptions {
  @Option(names = "--size", paramLabel = "N", description = "The side of the board.")
  @Nullable Integer size;

  @Option(
      names = "--win-length",
      paramLabel = "K|line",
      description = "How many in a row win, or the whole line.")
  @Nullable String winLength;

  @Option(
      names = "--draw",
      paramLabel = "full|early",
      description = "With early, a game ends as soon as nobody can win it.")
  @Nullable DrawRule draw;

  @Option(names = "--practice", description = "Keep nothing in the scores or the history.")
  boolean practice;

  @Option(
      names = "--think",
      paramLabel = "SECONDS",
      description = "A computer's time for a move (default: ${DEFAULT-VALUE}).")
  double think = (double) Computers.DEFAULT_THINK.toSeconds();

  @Option(names = "--seed", paramLabel = "N", description = "Make the computer's moves repeatable.")
  @Nullable Long seed;

  boolean changesRules() {
    return size != null || winLength != null || draw != null || practice;
  }

  Rules rules(Settings settings) {
    int side = requireNonNullElse(size, settings.sizeOrDefault());
    return settings.rules(
        side,
        winLength == null ? null : requireNonNullElse(Options.winLength(winLength), side),
        draw);
  }

  Computers computers(SplittableRandom random, Session session) {
    return new Computers(
        Options.think(think), seed != null, random, rules -> model(rules, session));
  }

  /** The trained level's model, with a progress bar if it has yet to be learned. */
  static Model model(Rules rules, Session session) {
    TrainedModels models = session.models();
    return models
        .find(rules)
        .orElseGet(
            () ->
                Progress.during(
                    session.console(), "Learning", models::progress, () -> models.require(rules)));
  }
}
