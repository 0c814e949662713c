package ttt.ai;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Symmetries;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A position's verdict, with the value of each empty square for the side to move.
 *
 * @param squares in reading order
 */
public record Analysis(Verdict verdict, Map<Square, Value> squares) {
  /** Analyzes a game that is not over. */
  public static Analysis of(TicTacToe game, Solver solver, Budget budget) {
    Verdict verdict = solver.solve(game, budget.share(0.7));
    Map<Square, Value> squares = new LinkedHashMap<>();
    game.legalMoves()
        .forEach(
            move -> squares.put(move, verdict.value() == Value.LOSS ? Value.LOSS : Value.UNKNOWN));
    Collection<List<Square>> groups = equivalentMoves(game);
    groups.stream()
        .filter(group -> group.contains(verdict.best()))
        .forEach(group -> group.forEach(move -> squares.put(move, verdict.value())));
    // Easy squares leave time over, which a second round gives to the hard ones.
    for (int round = 0; round < 2; round++) {
      List<List<Square>> open =
          groups.stream().filter(group -> squares.get(group.get(0)) == Value.UNKNOWN).toList();
      for (int i = 0; i < open.size() && !budget.isExhausted(); i++) {
        Value value =
            solver.valueOf(game, open.get(i).get(0), budget.share(1.0 / (open.size() - i)));
        open.get(i).forEach(move -> squares.put(move, value));
      }
    }
    return new Analysis(
        verdict.value() == Value.UNKNOWN ? fromSquares(verdict, squares) : verdict, squares);
  }

  /** The squares' values may prove a verdict that the search of the whole position did not. */
  private static Verdict fromSquares(Verdict guess, Map<Square, Value> squares) {
    Value best =
        Stream.of(Value.WIN, Value.UNKNOWN, Value.DRAW)
            .filter(squares::containsValue)
            .findFirst()
            .orElse(Value.LOSS);
    Square move =
        Stream.concat(Stream.of(guess.best()), squares.keySet().stream())
            .filter(square -> squares.get(square) == best)
            .findFirst()
            .orElseThrow();
    return new Verdict(best, move);
  }

  private static Collection<List<Square>> equivalentMoves(TicTacToe game) {
    int size = game.rules().size();
    int[] symmetries = Symmetries.keeping(game.board());
    return game.legalMoves().stream()
        .collect(
            Collectors.groupingBy(
                move ->
                    IntStream.of(symmetries)
                        .map(symmetry -> Symmetries.image(symmetry, move.index(size), size))
                        .min()
                        .orElseThrow(),
                TreeMap::new,
                Collectors.toList()))
        .values();
  }
}
