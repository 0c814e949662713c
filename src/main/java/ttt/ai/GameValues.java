package ttt.ai;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import ttt.ai.engine.Line;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * The value of each position of a game, as far as a budget can prove it. Turns count from 0.
 *
 * <p>It works from the end, where proofs are short and then serve the earlier positions. On a large
 * board each position gets a quick search, and only those where the value seems to change get a
 * long one.
 */
final class GameValues {
  private static final long QUICK_NODES = 1_500;
  private static final long LONG_NODES = 20_000;

  /** How many defences may be refuted, one by one, before a position is given up on. */
  private static final int MOST_DEFENCES = 6;

  private final List<Square> moves;
  private final Solver solver;
  private final Budget budget;
  private final boolean isSmall;
  private final List<TicTacToe> positions = new ArrayList<>();

  /** For the side to move in each position, the last included. */
  private final Value[] values;

  private final Square[] best;
  private final BitSet searchedLong = new BitSet();

  GameValues(TicTacToe game, Solver solver, Budget budget) {
    this.moves = game.moves();
    this.solver = solver;
    this.budget = budget;
    isSmall = Solver.isSmall(game.rules());
    positions.add(game.rewoundTo(0));
    moves.forEach(move -> positions.add(positions.get(positions.size() - 1).play(move)));
    int end = moves.size();
    best = moves.toArray(new Square[end + 1]);
    values = new Value[end + 1];
    Arrays.fill(values, Value.UNKNOWN);
    if (game.isOver()) {
      values[end] = game.winningLine().isEmpty() ? Value.DRAW : Value.LOSS;
    } else if (end > 0) {
      searchLong(end);
    }
    for (int turn = end - 1; turn >= 0; turn--) {
      judge(turn);
    }
  }

  TicTacToe position(int turn) {
    return positions.get(turn);
  }

  /** The mover's value before this turn's move. */
  Value before(int turn) {
    return values[turn];
  }

  /** The mover's value after it. */
  Value after(int turn) {
    return values[turn] == Value.LOSS ? Value.LOSS : values[turn + 1].opposite();
  }

  /**
   * A move that keeps a proved value, or one that a long search did not refute. If there is none,
   * it is the move that was played.
   */
  Square best(int turn) {
    return best[turn];
  }

  private void judge(int turn) {
    if (after(turn) == Value.WIN) {
      values[turn] = Value.WIN;
      return;
    }
    if (budget.isExhausted()) {
      return;
    }
    note(turn, solver.solve(position(turn), part(Math.min(1, 3.0 / (turn + 1)), QUICK_NODES)));
    if (before(turn) == Value.UNKNOWN && after(turn) == Value.LOSS) {
      findDefence(turn);
    }
    for (int at = turn; values[at] != Value.UNKNOWN && isOpen(at + 1); at++) {
      searchLong(at + 1);
    }
    for (int at = turn; at < moves.size() && values[at] != Value.UNKNOWN; at++) {
      reconcile(at);
    }
  }

  private boolean isOpen(int turn) {
    return turn < values.length && values[turn] == Value.UNKNOWN && !searchedLong.get(turn);
  }

  /** If the best move was played, the next position's value follows. */
  private void reconcile(int turn) {
    if (values[turn] == Value.WIN && best[turn].equals(moves.get(turn))) {
      values[turn + 1] = Value.LOSS;
    }
  }

  private void searchLong(int turn) {
    searchedLong.set(turn);
    note(turn, solver.solve(position(turn), longPart()));
  }

  /** The move played loses. Looks for one that stands up to a search of its own. */
  private void findDefence(int turn) {
    searchedLong.set(turn);
    TicTacToe position = position(turn);
    Set<Square> refuted = new HashSet<>(Set.of(moves.get(turn)));
    var random = new SplittableRandom(turn);
    while (refuted.size() < position.legalMoves().size()) {
      if (refuted.size() > MOST_DEFENCES || budget.isExhausted()) {
        return;
      }
      Line line =
          solver
              .engine(position.rules())
              .best(position, move -> !refuted.contains(move), longPart(), random);
      if (line.value() != Value.UNKNOWN) {
        note(turn, new Verdict(line.value(), line.move()));
        return;
      }
      Value value = solver.valueOf(position, line.move(), longPart());
      if (value != Value.LOSS) {
        // A draw is only the least that the position is worth.
        values[turn] = value == Value.WIN ? Value.WIN : Value.UNKNOWN;
        best[turn] = line.move();
        return;
      }
      refuted.add(line.move());
    }
    values[turn] = Value.LOSS;
  }

  private void note(int turn, Verdict verdict) {
    if (verdict.value() != Value.UNKNOWN) {
      values[turn] = verdict.value();
      best[turn] = verdict.best();
    }
  }

  private Budget longPart() {
    return part(0.2, LONG_NODES);
  }

  private Budget part(double share, long nodesOnALargeBoard) {
    return isSmall ? budget.share(share) : budget.share(share).atMost(nodesOnALargeBoard);
  }
}
