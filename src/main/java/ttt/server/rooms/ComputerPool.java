package ttt.server.rooms;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import ttt.ai.Computer;
import ttt.ai.Computers;
import ttt.ai.Level;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.match.Agent;
import ttt.match.Background;
import ttt.match.MatchState;

/** Where the server's computers think: fairly among addresses, and within bounded memory. */
final class ComputerPool implements AutoCloseable {
  private static final int THREADS = 4;
  private static final int LARGEST_QUICK_SIZE = 4;
  private static final int LONGEST_QUICKLY_LEARNED = 3;
  private static final int SEARCHES_PER_ADDRESS = 2;

  /** A search's tables can be large. A game that loses its computer gets a new one. */
  private static final int COMPUTERS_KEPT = 4;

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
