package ttt.ai;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import ttt.ai.engine.Engine;
import ttt.ai.engine.Line;
import ttt.ai.solver.Budget;
import ttt.ai.solver.ExactSolver;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Finds who wins a position: by the exact solver where it can, and otherwise by the engine. It
 * keeps proofs from call to call, so it serves one variant at a time, and it is not thread-safe.
 */
public final class Solver {
  /** Up to this size the exact solver nearly always succeeds, so it gets nearly all of the time. */
  private static final int LARGEST_SOLVED_SIZE = 7;

  private final ExactSolver exact = new ExactSolver();
  private final RandomGenerator random;
  private final Supplier<Engine> engines;
  private @Nullable Engine engine;
  private @Nullable Rules engineRules;

  /** The generator chooses among guesses that look equally good. */
  public Solver(RandomGenerator random) {
    this(random, Engine::forProof);
  }

  Solver(RandomGenerator random, Supplier<Engine> engines) {
    this.random = random;
    this.engines = engines;
  }

  /** The value of a game that is not over, and a move that keeps it. */
  public Verdict solve(TicTacToe game, Budget budget) {
    return game.rules().size() <= LARGEST_SOLVED_SIZE
        ? exact.solve(game, budget.share(0.8)).orElseGet(() -> searchSafely(game, budget))
        : exact.solve(game, budget.share(0.5)).orElseGet(() -> search(game, budget));
  }

  /** The value of a legal move for the side that makes it. */
  public Value valueOf(TicTacToe game, Square move, Budget budget) {
    TicTacToe next = game.play(move);
    if (next.isOver()) {
      return next.winningLine().isEmpty() ? Value.DRAW : Value.WIN;
    }
    return solve(next, budget).value().opposite();
  }

  /** Whether the exact solver can be expected to prove every position. */
  public static boolean isSmall(Rules rules) {
    return rules.size() <= LARGEST_SOLVED_SIZE;
  }

  /** For further questions, which reuse the proofs found so far. */
  ExactSolver exact() {
    return exact;
  }

  /** The engine for a variant, with what it has found there so far. */
  Engine engine(Rules rules) {
    if (engine == null || !rules.equals(engineRules)) {
      engine = engines.get();
      engineRules = rules;
    }
    return engine;
  }

  /**
   * The engine is the quicker at long wins. Where it sees none, a move that cannot lose is best.
   */
  private Verdict searchSafely(TicTacToe game, Budget budget) {
    Line best = engine(game.rules()).best(game, any -> true, budget.share(0.5), random);
    return best.value() != Value.UNKNOWN || best.seesAWin()
        ? new Verdict(best.value(), best.move())
        : new Verdict(Value.UNKNOWN, exact.safeMove(game, best.move(), budget).orElse(best.move()));
  }

  /**
   * Where lines are long, a move that leaves the other side harmless is a sure defence, and needs
   * no budget.
   */
  private Verdict search(TicTacToe game, Budget budget) {
    var counts = new LineCounts(game);
    Predicate<Square> isSafe = counts.safety();
    Optional<Square> safe =
        counts.rank(counts::urgency, random).stream().filter(isSafe).findFirst();
    if (safe.isPresent() && counts.moverIsHarmless()) {
      return new Verdict(Value.DRAW, safe.get());
    }
    Line best = engine(game.rules()).best(game, any -> true, budget, random);
    return safe.isEmpty() || best.seesAWin() || isSafe.test(best.move())
        ? new Verdict(best.value(), best.move())
        : new Verdict(Value.UNKNOWN, safe.get());
  }
}
