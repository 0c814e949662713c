package ttt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import ttt.ai.learning.Model;
import ttt.ai.learning.Training;
import ttt.game.Rules;

/** Games of self-play until proved unbeatable, beside plain Q-learning. */
final class LearnerBench {
  private static final int Q_LIMIT = 200_000;

  private LearnerBench() {}

  static void run() {
    Benchmarks.heading("Learner", "Seeds", "Median games", "Median time");
    for (double epsilon : new double[] {0.6, 0.8, 1}) {
      measure(
          "Q-learning, 3×3, ε = " + epsilon,
          20,
          random -> new QLearner(epsilon, random).gamesUntilUnbeatable(Q_LIMIT));
    }
    measure("ttt, 3×3", 20, random -> train(Rules.of(3, 3), random));
    measure("ttt, 4×4, K = 3", 20, random -> train(Rules.of(4, 3), random));
    measure("ttt, 4×4, K = 4", 5, random -> train(Rules.of(4, 4), random));
  }

  private static int train(Rules rules, SplittableRandom random) {
    var model = new Model(rules);
    assertThat(
            Training.run(model, Integer.MAX_VALUE, random, () -> false, checkpoint -> {}).defeat())
        .isNull();
    return (int) model.games();
  }

  private static void measure(String title, int seeds, ToIntFunction<SplittableRandom> learner) {
    List<Double> games = new ArrayList<>();
    List<Double> times = new ArrayList<>();
    for (int seed = 0; seed < seeds; seed++) {
      var random = new SplittableRandom(seed);
      times.add(Benchmarks.millis(() -> games.add((double) learner.applyAsInt(random))));
    }
    Benchmarks.row(
        "%s | %d | %,.0f | %,.0f ms",
        title, seeds, Benchmarks.median(games), Benchmarks.median(times));
  }
}
