package ttt.ai;

import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import ttt.ai.learning.Model;
import ttt.ai.solver.Budget;
import ttt.game.Rules;

/**
 * Makes computer players.
 *
 * @param think the time allowed for each move
 * @param models finds what has been learned for a variant, or refuses
 */
public record Computers(Duration think, SplittableRandom random, Function<Rules, Model> models) {
  public static final Duration DEFAULT_THINK = Duration.ofSeconds(1);

  public static final int LARGEST_PERFECT_SIZE = 6;

  private static final int NODES_PER_MILLISECOND = 400;

  /** The rest of the time is for setting up and answering. */
  private static final double SHARE_FOR_SEARCH = 0.9;

  /** A player for one game, with random choices of its own, so that it can think on any thread. */
  public Computer create(Level level, Rules rules) {
    SplittableRandom own = split();
    return switch (level) {
      case EASY -> new EasyComputer(own);
      case MEDIUM -> new MediumComputer(own);
      case HARD -> new HardComputer(own, () -> budget(rules, think));
      case TRAINED -> new TrainedComputer(models.apply(rules), own);
    };
  }

  /** The hard level, with a time that can change from move to move. */
  public Computer hard(Rules rules, Supplier<Duration> time) {
    return new HardComputer(split(), () -> budget(rules, time.get()));
  }

  /** Where play must be perfect, time is counted in work, so that a busy machine only delays it. */
  private static Budget budget(Rules rules, Duration think) {
    return rules.size() <= LARGEST_PERFECT_SIZE
        ? Budget.ofNodes(think.toMillis() * NODES_PER_MILLISECOND)
        : Budget.of(think).share(SHARE_FOR_SEARCH);
  }

  private SplittableRandom split() {
    synchronized (random) {
      return random.split();
    }
  }
}
