package ttt.ai;

import ttt.ai.learning.Model;
import ttt.game.Rules;

/** Where {@code computer:trained} gets what it has learned. */
@FunctionalInterface
public interface Models {
  /** The model for a variant, or a refusal. It may take seconds, if it has yet to be trained. */
  Model require(Rules rules);

  /** Refuses what {@link #require} would, but trains nothing and waits for no training. */
  default void check(Rules rules) {
    Model.checkLearnable(rules.size());
  }
}
