package ttt.ai;

import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import ttt.ai.engine.Policy;
import ttt.ai.solver.Budget;
import ttt.game.Rules;

/**
 * Makes computer players.
 *
 * @param think the time allowed for each move
 * @param repeatable whether that time is counted in work, so that the same seed gives the same game
 */
public record Computers(
    Duration think, boolean repeatable, SplittableRandom random, Models models) {
  public static final Duration DEFAULT_THINK = Duration.ofSeconds(1);

  /**
   * Up to this size time is always counted in work, so that a busy machine only delays perfect
   * play.
   */
  private static final int LARGEST_SMALL_SIZE = 6;

  private static final int NODES_A_MILLISECOND = 100;
  private static final int SMALL_NODES_A_MILLISECOND = 400;

  /** The rest of the time is for setting up and answering. */
  private static final double SHARE_FOR_SEARCH = 0.93;

  public Computers(Duration think, SplittableRandom random, Models models) {
    this(think, false, random, models);
  }

  /** A player for one game, with random choices of its own, so that it can think on any thread. */
  public Computer create(Level level, Rules rules) {
    SplittableRandom own = split();
    return switch (level) {
      case EASY -> new EasyComputer(own);
      case MEDIUM -> new MediumComputer(own);
      case TRICKY -> game -> Policy.move(game, own);
      case HARD -> new HardComputer(own, () -> budget(rules, think));
      case TRAINED -> new TrainedComputer(models.require(rules), own);
    };
  }

  /** Refuses a level that cannot play this board. It is always quick. */
  public void check(Level level, Rules rules) {
    if (level == Level.TRAINED) {
      models.check(rules);
    }
  }

  /** The hard level, with a time that can change from move to move. */
  public Computer hard(Rules rules, Supplier<Duration> time) {
    return new HardComputer(split(), () -> budget(rules, time.get()));
  }

  private Budget budget(Rules rules, Duration time) {
    if (rules.size() <= LARGEST_SMALL_SIZE) {
      return Budget.ofNodes(time.toMillis() * SMALL_NODES_A_MILLISECOND);
    }
    return repeatable
        ? Budget.ofNodes(time.toMillis() * NODES_A_MILLISECOND)
        : Budget.of(time).share(SHARE_FOR_SEARCH);
  }

  private SplittableRandom split() {
    synchronized (random) {
      return random.split();
    }
  }
}
