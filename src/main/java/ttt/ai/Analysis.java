package ttt.ai;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ttt.ai.engine.Engine;
import ttt.ai.engine.Line;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Symmetries;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A position's verdict for the side to move, and what else was asked about it.
 *
 * @param pv both sides' moves if the verdict is a win, and otherwise none
 * @param squares the value of each empty square, in reading order
 * @param candidates the best few moves, best first
 */
public record Analysis(
    Verdict verdict, List<Square> pv, Map<Square, Value> squares, List<Line> candidates) {
  private static final int CANDIDATES = 3;

  /** The rest is for playing a win out. */
  private static final double SHARE_FOR_PROOF = 0.92;

  /** The verdict alone, on a game that is not over. */
  public static Analysis brief(TicTacToe game, Solver solver, Budget budget) {
    Verdict verdict = solver.solve(game, budget.share(SHARE_FOR_PROOF));
    return new Analysis(
        verdict, WinningLine.of(game, verdict, solver, budget), Map.of(), List.of());
  }

  /** The verdict, and the engine's best few moves unless it is proved first. */
  public static Analysis withCandidates(TicTacToe game, Solver solver, Budget whole) {
    Budget budget = whole.share(SHARE_FOR_PROOF);
    Verdict verdict = solver.solve(game, budget.share(0.6));
    List<Line> lines = List.of();
    if (verdict.value() == Value.UNKNOWN) {
      lines = candidates(game, verdict.best(), solver.engine(game.rules()), budget);
      verdict = new Verdict(lines.get(0).value(), lines.get(0).move());
    }
    return new Analysis(verdict, WinningLine.of(game, verdict, solver, whole), Map.of(), lines);
  }

  /** The verdict and the value of each empty square. */
  public static Analysis of(TicTacToe game, Solver solver, Budget whole) {
    Budget budget = whole.share(SHARE_FOR_PROOF);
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
    Verdict last = verdict.value() == Value.UNKNOWN ? fromSquares(verdict, squares) : verdict;
    return new Analysis(last, WinningLine.of(game, last, solver, whole), squares, List.of());
  }

  /** The favourite, and then each time the best of the rest, until a proof ends the choice. */
  private static List<Line> candidates(
      TicTacToe game, Square favourite, Engine engine, Budget budget) {
    var random = new SplittableRandom(0);
    List<Line> lines = new ArrayList<>();
    Set<Square> rest = new HashSet<>(game.legalMoves());
    for (int left = Math.min(CANDIDATES, rest.size()); left > 0; left--) {
      boolean isFirst = lines.isEmpty();
      Line line =
          engine.best(
              game, isFirst ? favourite::equals : rest::contains, budget.share(1.0 / left), random);
      lines.add(line);
      rest.remove(line.move());
      if (line.value() == Value.WIN || (line.value() == Value.LOSS && !isFirst)) {
        break;
      }
    }
    lines.sort(Comparator.comparingInt(Line::score).reversed());
    return lines;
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
