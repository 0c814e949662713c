package ttt.ai;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import ttt.ai.engine.Engine;
import ttt.ai.solver.Budget;
import ttt.ai.solver.ExactSolver;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Mark;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Plays a move that the solver proves best. Among those it wins soonest, loses latest, and in a
 * draw gives the opponent the most ways to go wrong. Where nothing is proved it plays the engine's
 * move.
 */
final class HardComputer implements Computer {
  /** Ample for small boards, and a few hundredths of a second on larger ones. */
  private static final long NODES_FOR_CHOOSING = 40_000;

  private final RandomGenerator random;
  private final Supplier<Budget> budgets;
  private final Solver solver;

  HardComputer(RandomGenerator random, Supplier<Budget> budgets) {
    this.random = random;
    this.budgets = budgets;
    this.solver = new Solver(random, Engine::forPlay);
  }

  @Override
  public Square move(TicTacToe game) {
    Budget budget = budgets.get();
    var counts = new LineCounts(game);
    Optional<Square> forced = counts.forcedMove();
    if (forced.isPresent()) {
      return forced.get();
    }
    Verdict verdict = solver.solve(game, budget);
    if (verdict.value() == Value.UNKNOWN || !ExactSolver.fits(game)) {
      return verdict.best();
    }
    List<Square> moves = counts.rank(counts::urgency, random);
    // Always holds a proved move, so the budget may run out at any point.
    var choice = new AtomicReference<>(verdict.best());
    budget
        .atMost(NODES_FOR_CHOOSING)
        .attempt(
            part -> {
              switch (verdict.value()) {
                case WIN -> choice.set(fastestWin(game, moves, part));
                case LOSS -> slowestLoss(game, moves, part, choice::set);
                default -> trickiestDraw(game, moves, part, choice::set);
              }
              return true;
            });
    return requireNonNull(choice.get());
  }

  private Square fastestWin(TicTacToe game, List<Square> moves, Budget budget) {
    for (int depth = 1; ; depth++) {
      for (Square move : moves) {
        if (solver.exact().winsWithin(game.play(move), game.toMove(), depth, budget)) {
          return move;
        }
      }
    }
  }

  private void slowestLoss(
      TicTacToe game, List<Square> moves, Budget budget, Consumer<Square> choose) {
    List<Square> lasting = new ArrayList<>(moves);
    for (int depth = 1; !lasting.isEmpty(); depth++) {
      int limit = depth;
      lasting.removeIf(
          move ->
              solver.exact().winsWithin(game.play(move), game.toMove().opponent(), limit, budget));
      lasting.stream().findFirst().ifPresent(choose);
    }
  }

  private void trickiestDraw(
      TicTacToe game, List<Square> moves, Budget budget, Consumer<Square> choose) {
    List<Square> drawing = new ArrayList<>();
    for (Square move : moves) {
      if (!solver
          .exact()
          .winsWithin(game.play(move), game.toMove().opponent(), ExactSolver.ANY_DEPTH, budget)) {
        drawing.add(move);
        choose.accept(drawing.get(0));
      }
    }
    int most = 0;
    for (Square move : drawing) {
      int traps = traps(game.play(move), budget);
      if (traps > most) {
        most = traps;
        choose.accept(move);
      }
    }
  }

  /**
   * Counts the replies that lose. One that misses a plain threat counts for little: few people do.
   */
  private int traps(TicTacToe game, Budget budget) {
    Mark me = game.toMove().opponent();
    // A move never hurts its maker, so if passing does not lose, no reply does.
    if (!solver.exact().winsIfOpponentPasses(game, budget)) {
      return 0;
    }
    boolean plainThreat = new LineCounts(game).winningSquare(me).isPresent();
    long losing =
        game.legalMoves().stream()
            .filter(
                reply ->
                    solver.exact().winsWithin(game.play(reply), me, ExactSolver.ANY_DEPTH, budget))
            .count();
    return (int) (plainThreat ? Math.min(1, losing) : 2 * losing);
  }
}
