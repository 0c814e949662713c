package ttt.ai;

import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.Function;
import ttt.game.Rules;

/**
 * Makes computer players.
 *
 * @param think the time allowed for each move
 * @param models finds what has been learned for a variant, or refuses
 */
public record Computers(Duration think, SplittableRandom random, Function<Rules, Model> models) {
  public static final Duration DEFAULT_THINK = Duration.ofSeconds(1);

  /** The rest of the time is for setting up and answering. */
  private static final double SHARE_FOR_SEARCH = 0.9;

  /** A player for one game, with random choices of its own, so that it can think on any thread. */
  public Computer create(Level level, Rules rules) {
    SplittableRandom own = split();
    return switch (level) {
      case EASY -> new EasyComputer(own);
      case MEDIUM -> new MediumComputer(own);
      case HARD -> new HardComputer(own, () -> Budget.of(think).share(SHARE_FOR_SEARCH));
      case TRAINED -> new TrainedComputer(models.apply(rules), own);
    };
  }

  private SplittableRandom split() {
    synchronized (random) {
      return random.split();
    }
  }
}
