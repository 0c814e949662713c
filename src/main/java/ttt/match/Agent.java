package ttt.match;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import ttt.ai.Computer;
import ttt.ai.Computers;
import ttt.club.Seat;
import ttt.game.Rules;
import ttt.game.Square;

/** Chooses the moves of a seat that no person has, for one whole game. */
public interface Agent {
  /** The move, within the agent's time for one. It may be chosen on another thread. */
  CompletableFuture<Square> move(MatchState state);

  /** The game is over, or was called off. */
  default void finish(MatchState end) {}

  /** A computer that thinks on the executor. */
  static Agent of(Computer computer, Executor executor) {
    return state -> CompletableFuture.supplyAsync(() -> computer.move(state.game()), executor);
  }

  /** Makes agents. */
  interface Factory {
    /** The agent for a seat, or a refusal if it cannot play by these rules. */
    Agent create(Seat seat, Rules rules);

    /** For seats that are computers, which think on the executor. */
    static Factory of(Computers computers, Executor executor) {
      return (seat, rules) ->
          Agent.of(computers.create(((Seat.Computer) seat).level(), rules), executor);
    }
  }
}
