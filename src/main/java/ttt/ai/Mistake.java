package ttt.ai;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A move that provably threw away a win or a draw.
 *
 * @param number counted from 1
 * @param before what the mover could have had by playing {@code better}
 * @param after what the move left them
 */
public record Mistake(int number, Square move, Square better, Value before, Value after) {
  /** The mistakes in a game, in order. A move whose value is not proved in time is not blamed. */
  public static List<Mistake> findAll(TicTacToe game, Solver solver, Budget budget) {
    List<TicTacToe> positions = new ArrayList<>(List.of(game.rewoundTo(0)));
    game.moves().forEach(move -> positions.add(positions.get(positions.size() - 1).play(move)));
    Deque<Mistake> mistakes = new ArrayDeque<>();
    int last = game.moves().size();
    Value after =
        last == 0
            ? Value.UNKNOWN
            : solver.valueOf(
                positions.get(last - 1), game.moves().get(last - 1), budget.share(0.2));
    // From the end, where proofs are short and then serve the earlier positions.
    for (int number = last; number > 0 && !budget.isExhausted(); number--) {
      Verdict before =
          solver.solve(positions.get(number - 1), budget.share(Math.min(1, 3.0 / number)));
      if (after != Value.UNKNOWN && before.value().compareTo(after) < 0) {
        mistakes.addFirst(
            new Mistake(
                number, game.moves().get(number - 1), before.best(), before.value(), after));
      }
      after = before.value().opposite();
    }
    return List.copyOf(mistakes);
  }
}
