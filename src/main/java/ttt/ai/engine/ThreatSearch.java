package ttt.ai.engine;

import java.util.BitSet;
import java.util.function.BooleanSupplier;
import ttt.ai.solver.Bits;
import ttt.ai.solver.Budget;
import ttt.ai.solver.TranspositionTable;
import ttt.game.Mark;

/**
 * Finds wins by chains of threats, on a board of any size. In the words of five-in-a-row, a
 * <em>four</em> threatens to win on the next move, and a <em>three</em> threatens a win by fours.
 *
 * <p>Every defence that could matter is tried, so a win that is found is proved. Finding none
 * proves nothing. The board is left as it was, even when the budget runs out.
 */
final class ThreatSearch {
  static final int NONE = -1;

  private final LineCounts board;
  private final TranspositionTable failures = new TranspositionTable();

  ThreatSearch(LineCounts board) {
    this.board = board;
  }

  /** A move that wins with at most {@code threes} free choices before the final chain of fours. */
  int winningMove(Mark attacker, int threes, Budget budget) {
    int move = winByFours(attacker, new BitSet(), budget);
    long key = key(attacker, threes);
    if (move != NONE || threes == 0 || failures.has(key)) {
      return move;
    }
    BitSet moves = board.squaresOfLinesNeeding(1, attacker.opponent());
    boolean forced = !moves.isEmpty();
    if (moves.cardinality() > 1) {
      return NONE;
    }
    if (!forced) {
      moves = board.squaresOfLinesNeeding(LineCounts.NEARLY, attacker);
      moves.or(board.squaresOfLinesNeeding(2, attacker));
    }
    for (int square : board.bestFirst(moves, attacker)) {
      if (after(
          square,
          attacker,
          () -> beatsEveryDefence(attacker, forced ? threes : threes - 1, budget))) {
        return square;
      }
    }
    failures.put(key, 0);
    return NONE;
  }

  /** Whether the attacker, who has just moved, threatens a win that the defender cannot stop. */
  private boolean beatsEveryDefence(Mark attacker, int threes, Budget budget) {
    Mark defender = attacker.opponent();
    var defences = new BitSet();
    if (!board.squaresOfLinesNeeding(1, defender).isEmpty()
        || winByFours(attacker, defences, budget) == NONE) {
      return false;
    }
    for (int square : board.bestFirst(defences, defender)) {
      if (after(square, defender, () -> winningMove(attacker, threes, budget) == NONE)) {
        return false;
      }
    }
    return true;
  }

  /** Tests the position after a move. */
  boolean after(int square, Mark side, BooleanSupplier test) {
    board.place(square, side);
    try {
      return test.getAsBoolean();
    } finally {
      board.takeBack(square, side);
    }
  }

  /**
   * The first move of a winning chain of fours.
   *
   * @param zone gets, on success, every square where one more defending mark could break the chain
   */
  private int winByFours(Mark attacker, BitSet zone, Budget budget) {
    budget.spend();
    BitSet wins = board.squaresOfLinesNeeding(1, attacker);
    if (!wins.isEmpty()) {
      zone.or(wins);
      return wins.nextSetBit(0);
    }
    long key = key(attacker, 0);
    BitSet mustBlock = board.squaresOfLinesNeeding(1, attacker.opponent());
    if (mustBlock.cardinality() > 1 || failures.has(key)) {
      return NONE;
    }
    BitSet fours = board.squaresOfLinesNeeding(2, attacker);
    if (!mustBlock.isEmpty()) {
      fours.and(mustBlock);
    }
    for (int four : board.bestFirst(fours, attacker)) {
      if (after(four, attacker, () -> winsAfterTheBlock(attacker, zone, budget))) {
        zone.set(four);
        // A mark on these would give the defender a four of their own at this point.
        zone.or(board.squaresOfLinesNeeding(2, attacker.opponent()));
        return four;
      }
    }
    failures.put(key, 0);
    return NONE;
  }

  private boolean winsAfterTheBlock(Mark attacker, BitSet zone, Budget budget) {
    int block = board.squaresOfLinesNeeding(1, attacker).nextSetBit(0);
    boolean wins =
        after(block, attacker.opponent(), () -> winByFours(attacker, zone, budget) != NONE);
    if (wins) {
      zone.set(block);
    }
    return wins;
  }

  private long key(Mark attacker, int threes) {
    return board.hash() + Bits.scramble(~(2L * threes + attacker.index()));
  }
}
