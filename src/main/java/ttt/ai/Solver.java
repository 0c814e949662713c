package ttt.ai;

import java.util.random.RandomGenerator;
import ttt.ai.engine.Tactician;
import ttt.ai.solver.Budget;
import ttt.ai.solver.ExactSolver;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Finds who wins a position: by the exact solver where it can, and otherwise by the engine. It
 * keeps proofs from call to call, and is not thread-safe.
 */
public final class Solver {
  /** The rest is kept for a good guess, in case no proof is found. */
  private static final double SHARE_FOR_PROOF = 0.85;

  private final ExactSolver exact = new ExactSolver();
  private final RandomGenerator random;

  /** The generator chooses among guesses that look equally good. */
  public Solver(RandomGenerator random) {
    this.random = random;
  }

  /** The value of a game that is not over, and a move that keeps it. */
  public Verdict solve(TicTacToe game, Budget budget) {
    return exact
        .solve(game, budget.share(SHARE_FOR_PROOF))
        .orElseGet(() -> new Tactician(game, budget.seconds()).judge(random, budget));
  }

  /** The value of a legal move for the side that makes it. */
  public Value valueOf(TicTacToe game, Square move, Budget budget) {
    TicTacToe next = game.play(move);
    if (next.isOver()) {
      return next.winningLine().isEmpty() ? Value.DRAW : Value.WIN;
    }
    // On a large board the Erdős–Selfridge potential can prove a draw without a search.
    boolean drawn = !ExactSolver.fits(next) && new Tactician(next, 1).isProvedDrawn();
    return drawn ? Value.DRAW : solve(next, budget).value().opposite();
  }

  /** For further questions, which reuse the proofs found so far. */
  ExactSolver exact() {
    return exact;
  }
}
