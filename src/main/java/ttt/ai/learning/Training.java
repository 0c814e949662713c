package ttt.ai.learning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ttt.game.Mark;
import ttt.game.Square;

/** A run of self-play, in rounds with an evaluation after each. */
public final class Training {
  private static final int SHORTEST_ROUND = 10;

  /** A round adds this fraction of the games so far, which keeps evaluations cheap and timely. */
  private static final int ROUND_DIVISOR = 12;

  private Training() {}

  /** A game that the learner, playing {@code side}, can lose. */
  public record Defeat(Mark side, List<Square> moves) {}

  /**
   * How the learner stood after some number of games.
   *
   * @param lossRate against a random player, from 0 to 1
   * @param settledShare a measure of progress, from 0 to 1
   */
  public record Checkpoint(long games, double lossRate, double settledShare) {}

  /**
   * The end of a run.
   *
   * @param defeat null if the learner is proved unbeatable
   * @param winsAsX whether X wins this variant by force, so that unbeatable means always winning as
   *     X
   */
  public record Report(@Nullable Defeat defeat, boolean winsAsX, List<Checkpoint> curve) {}

  /**
   * Trains until the model is unbeatable, {@code maxGames} more are played, or {@code stop} is
   * true.
   */
  public static Report run(
      Model model,
      long maxGames,
      SplittableRandom random,
      BooleanSupplier stop,
      Consumer<Checkpoint> progress) {
    var selfPlay = new SelfPlay(model, random.split());
    var evaluator = new ModelEvaluator(model);
    List<Checkpoint> curve = new ArrayList<>();
    for (long played = 0; ; ) {
      var checkpoint =
          new Checkpoint(model.games(), evaluator.lossRate(random), evaluator.settledShare(random));
      curve.add(checkpoint);
      progress.accept(checkpoint);
      Optional<Defeat> defeat = evaluator.findDefeat();
      if (defeat.isEmpty() || played == maxGames || stop.getAsBoolean()) {
        return new Report(defeat.orElse(null), evaluator.claimsWinAsX(), curve);
      }
      long roundEnd =
          Math.min(maxGames, played + Math.max(SHORTEST_ROUND, model.games() / ROUND_DIVISOR));
      for (; played < roundEnd && !stop.getAsBoolean(); played++) {
        selfPlay.playGame();
      }
    }
  }
}
