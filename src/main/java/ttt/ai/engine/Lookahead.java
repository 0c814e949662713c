package ttt.ai.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ttt.ai.solver.Budget;
import ttt.game.Mark;

/**
 * Ranks quiet moves by a shallow alpha-beta search over the worth of open lines. It proves nothing.
 */
final class Lookahead {
  private static final int MOVES_RANKED = 12;
  private static final int REPLIES_TRIED = 7;
  private static final int DEPTH = 3;
  private static final long WON = Long.MAX_VALUE / 4;

  private final LineCounts board;

  Lookahead(LineCounts board) {
    this.board = board;
  }

  /** The moves, with the first few put in order of merit. Equal ones keep their order. */
  List<Integer> rank(List<Integer> moves, Mark mover, Budget budget) {
    List<Integer> ranked = new ArrayList<>(moves);
    List<Integer> leaders = ranked.subList(0, Math.min(MOVES_RANKED, moves.size()));
    Map<Integer, Long> merits = new HashMap<>();
    for (int move : leaders) {
      merits.put(move, merit(move, mover, DEPTH, -WON, WON, budget));
    }
    leaders.sort(Comparator.<Integer, Long>comparing(merits::get).reversed());
    return ranked;
  }

  private long merit(int move, Mark mover, int depth, long floor, long ceiling, Budget budget) {
    budget.spend();
    board.place(move, mover);
    try {
      return -best(mover.opponent(), depth, -ceiling, -floor, budget);
    } finally {
      board.takeBack(move, mover);
    }
  }

  private long best(Mark mover, int depth, long floor, long ceiling, Budget budget) {
    if (!board.squaresOfLinesNeeding(1, mover).isEmpty()) {
      return WON;
    }
    BitSet mustBlock = board.squaresOfLinesNeeding(1, mover.opponent());
    if (!mustBlock.isEmpty()) {
      // A forced block costs no depth, so a four cannot push trouble out of sight.
      return merit(mustBlock.nextSetBit(0), mover, depth, floor, ceiling, budget);
    }
    BitSet empty = board.emptySquares();
    if (depth == 0 || empty.isEmpty()) {
      // Having the move makes a line worth more.
      return 3 * board.strength(mover) - 2 * board.strength(mover.opponent());
    }
    int[] moves = board.bestFirst(empty, mover);
    long best = floor;
    for (int i = 0; i < Math.min(REPLIES_TRIED, moves.length) && best < ceiling; i++) {
      best = Math.max(best, merit(moves[i], mover, depth - 1, best, ceiling, budget));
    }
    return best;
  }
}
