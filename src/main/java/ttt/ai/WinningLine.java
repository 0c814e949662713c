package ttt.ai;

import java.util.List;
import java.util.Optional;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Plays a proved win out to the end. */
final class WinningLine {
  /** Most steps follow at once from the proof. */
  private static final long QUICK_NODES = 3_000;

  private WinningLine() {}

  /**
   * Both sides' moves; none unless the verdict is a win. Each of the winner's is proved, so the
   * line stops short if the budget runs out.
   */
  static List<Square> of(TicTacToe start, Verdict verdict, Solver solver, Budget budget) {
    if (verdict.value() != Value.WIN) {
      return List.of();
    }
    TicTacToe game = start.play(verdict.best());
    while (!game.isOver()) {
      Optional<Square> move = next(game, game.toMove() == start.toMove(), solver, budget);
      if (move.isEmpty()) {
        break;
      }
      game = game.play(move.get());
    }
    return List.copyOf(game.moves().subList(start.moves().size(), game.moves().size()));
  }

  private static Optional<Square> next(
      TicTacToe game, boolean isWinner, Solver solver, Budget budget) {
    Optional<Square> forced = new LineCounts(game).forcedMove();
    if (forced.isPresent()) {
      return forced;
    }
    Verdict quick = solver.solve(game, budget.atMost(QUICK_NODES));
    if (!isWinner || quick.value() == Value.WIN) {
      return Optional.of(quick.best());
    }
    Verdict full = solver.solve(game, budget.share(0.5));
    return full.value() == Value.WIN ? Optional.of(full.best()) : Optional.empty();
  }
}
