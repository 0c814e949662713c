package ttt.server.rooms;

import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import ttt.ai.Computer;
import ttt.ai.Computers;
import ttt.ai.Level;
import ttt.ai.Review;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.match.Agent;
import ttt.match.Background;
import ttt.match.MatchState;
import ttt.server.StatusException;

/** Where the server's computers think: fairly among addresses, and within bounded memory. */
final class ComputerPool implements AutoCloseable {
  private static final int THREADS = 4;
  private static final int LARGEST_QUICK_SIZE = 4;
  private static final int LONGEST_QUICKLY_LEARNED = 3;
  private static final int SEARCHES_PER_ADDRESS = 2;

  /** A search's tables can be large. A game that loses its computer gets a new one. */
  private static final int COMPUTERS_KEPT = 4;

  /** Enough for a class behind one address. */
  private static final int REVIEWS_PER_ADDRESS = 30;

  private static final int REVIEWS_KEPT = 1_000;

  private record Reviewing(String address, CompletableFuture<Review> result) {}

  private final Map<String, Reviewing> reviews = new HashMap<>();
  private final Computers computers;
  private final ExecutorService quickThreads = Background.pool(THREADS);
  private final ExecutorService slowThreads = Background.pool(THREADS);
  private final FairExecutor quick = new FairExecutor(quickThreads, SEARCHES_PER_ADDRESS);
  private final FairExecutor slow = new FairExecutor(slowThreads, SEARCHES_PER_ADDRESS);
  private final Map<Agent, Computer> idle = new LinkedHashMap<>();

  ComputerPool(Computers computers) {
    this.computers = computers;
  }

  /** Refuses a level that cannot play this board. */
  void check(Level level, Rules rules) {
    computers.check(level, rules);
  }

  /** Each move is charged to the address that is current then. */
  Agent agent(Level level, Rules rules, Supplier<String> address) {
    FairExecutor lane = mayBeSlow(level, rules) ? slow : quick;
    return new Agent() {
      @Override
      public CompletableFuture<Square> move(MatchState state) {
        return CompletableFuture.supplyAsync(
            () -> think(this, level, state.game()), task -> lane.execute(address.get(), task));
      }

      @Override
      public void finish(MatchState end) {
        take(this);
      }
    };
  }

  /**
   * A finished game's review, which is kept for a while. It takes its turn with the address's
   * computers.
   */
  synchronized CompletableFuture<Review> review(String id, TicTacToe game, String address) {
    Reviewing known = reviews.get(id);
    if (known != null) {
      return known.result();
    }
    if (reviews.values().stream()
            .filter(each -> !each.result().isDone() && each.address().equals(address))
            .count()
        >= REVIEWS_PER_ADDRESS) {
      throw new StatusException(
          HttpStatus.TOO_MANY_REQUESTS, "Other games are being reviewed. Try again in a moment.");
    }
    FairExecutor lane = mayBeSlow(Level.HARD, game.rules()) ? slow : quick;
    CompletableFuture<Review> result =
        CompletableFuture.supplyAsync(() -> Review.of(game), task -> lane.execute(address, task));
    reviews.put(id, new Reviewing(address, result));
    if (reviews.size() > REVIEWS_KEPT) {
      reviews.values().removeIf(each -> each.result().isDone());
    }
    return result;
  }

  @Override
  public void close() {
    quickThreads.shutdownNow();
    slowThreads.shutdownNow();
  }

  /** The trained level's first move may wait for its training. */
  private static boolean mayBeSlow(Level level, Rules rules) {
    return (level == Level.HARD && rules.size() > LARGEST_QUICK_SIZE)
        || (level == Level.TRAINED && rules.winLength() > LONGEST_QUICKLY_LEARNED);
  }

  private Square think(Agent agent, Level level, TicTacToe game) {
    Computer computer = take(agent).orElseGet(() -> computers.create(level, game.rules()));
    Square move = computer.move(game);
    keep(agent, computer);
    return move;
  }

  private synchronized Optional<Computer> take(Agent agent) {
    return Optional.ofNullable(idle.remove(agent));
  }

  private synchronized void keep(Agent agent, Computer computer) {
    idle.put(agent, computer);
    if (idle.size() > COMPUTERS_KEPT) {
      idle.remove(idle.keySet().iterator().next());
    }
  }
}
