package ttt.ai.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/**
 * Learns the engine's weights from nothing, by rounds of self-play and fitting, and writes them.
 */
public final class Tuner {
  private static final Path WEIGHTS = Path.of("src/main/resources/engine.weights");

  /** The games of this many rounds are learned from. Older ones were played too badly. */
  private static final int ROUNDS_KEPT = 3;

  private static final int PASSES = 30;
  private static final double RATE = 0.005;

  /** Scores mean little at first, so the early rounds go more by results. */
  private static final List<Round> ROUNDS =
      List.of(
          new Round(4_000, 1_000, 1),
          new Round(4_000, 1_000, 0.7),
          new Round(3_000, 1_500, 0.3),
          new Round(5_000, 1_500, 0.2),
          new Round(12_000, 1_500, 0.2),
          new Round(14_000, 2_000, 0.2),
          new Round(9_000, 2_000, 0.2));

  private record Round(int games, int nodesAMove, double shareOfResult) {}

  private Tuner() {}

  public static void run() throws IOException {
    Weights weights = new Trainer().weights();
    Deque<List<SelfPlayGames.Game>> kept = new ArrayDeque<>();
    long played = 0;
    for (Round round : ROUNDS) {
      var selfPlay = new SelfPlayGames(weights, round.nodesAMove());
      kept.add(
          LongStream.range(played, played + round.games())
              .parallel()
              .mapToObj(selfPlay::play)
              .toList());
      played += round.games();
      if (kept.size() > ROUNDS_KEPT) {
        kept.remove();
      }
      weights = fit(kept.stream().flatMap(List::stream).toList(), weights, round);
    }
    Files.write(WEIGHTS, weights.toBytes());
  }

  private static Weights fit(List<SelfPlayGames.Game> games, Weights before, Round round) {
    List<Sample> samples =
        games.parallelStream()
            .flatMap(game -> Sample.of(game, before, round.shareOfResult()).stream())
            .toList();
    var trainer = new Trainer();
    double[] losses = trainer.fit(samples, PASSES, RATE);
    System.out.printf(
        Locale.ROOT,
        "%,d positions: evaluation loss %.4f, policy loss %.4f%n",
        samples.size(),
        losses[0],
        losses[1]);
    return trainer.weights();
  }
}
