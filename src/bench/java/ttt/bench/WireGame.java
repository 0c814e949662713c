package ttt.bench;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import ttt.game.Square;

/** A game between two named players, each on a connection made for it. */
interface WireGame {
  Wire x();

  Wire o();

  /** Plays a move, counted from 1, and completes once both players have it. */
  CompletableFuture<?> move(int number, Square square);

  default void close() {
    x().close();
    o().close();
  }

  /** Starts games for one pair of players. */
  interface Pair {
    CompletableFuture<WireGame> start(int size);
  }

  /** Makes the pairs for one server. */
  interface Protocol {
    CompletableFuture<Pair> pair(Supplier<CompletableFuture<Wire>> connect, String x, String o);
  }
}
