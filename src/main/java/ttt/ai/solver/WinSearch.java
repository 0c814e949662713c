package ttt.ai.solver;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ttt.game.Mark;

/**
 * Decides exactly whether one side, the attacker, can force a win. The attacker needs one move that
 * works and the defender one that holds, so each node stops at its first success.
 *
 * <p>A search may be limited to a <em>depth</em>: how many more moves the attacker gets.
 */
final class WinSearch {
  static final int ANY_DEPTH = Long.SIZE;

  /** Returned when no move works. */
  static final long NONE = 0;

  /** The defender's answer when every move holds. */
  private static final long ANY_MOVE = 1;

  private static final int[] BLOCK_WORTH = OpenLines.worthByLength(3);

  /** Making threats leaves the other side fewer replies to search than stopping theirs does. */
  private static final int[] ADVANCE_WORTH =
      IntStream.of(BLOCK_WORTH).map(worth -> 5 * worth).toArray();

  /**
   * From this win length on, blocks alone hold most attacks, with far smaller proofs. Below it the
   * defender usually needs threats of its own.
   */
  private static final int SHORTEST_BLOCKED_LINE = 5;

  private final TranspositionTable table;
  private final MakerBreakerSearch makerBreaker;
  private final Node root = new Node();
  private boolean prefersBlocks;

  WinSearch(TranspositionTable table) {
    this.table = table;
    this.makerBreaker = new MakerBreakerSearch(table);
  }

  /** A move with which the side to move wins within {@code depth} moves, or {@link #NONE}. */
  long winningMove(BitPosition position, Mark mover, int depth, Budget budget) {
    setUp(position, mover, depth);
    return root.attack(depth, position.symmetries(), budget);
  }

  /** A move after which the other side cannot win within {@code depth} moves, or {@link #NONE}. */
  long holdingMove(BitPosition position, Mark mover, int depth, Budget budget) {
    setUp(position, mover.opponent(), depth);
    return root.defend(depth, position.symmetries(), budget);
  }

  private void setUp(BitPosition position, Mark attacker, int depth) {
    root.attacker.setAfterBlock(position.lines(attacker), 0, depth);
    root.defender.setAfterBlock(position.lines(attacker.opponent()), 0, depth);
    prefersBlocks = position.winLength() >= SHORTEST_BLOCKED_LINE;
  }

  /** One ply of the search, with buffers that are reused to avoid allocation. */
  private final class Node {
    private final OpenLines attacker = new OpenLines();
    private final OpenLines defender = new OpenLines();
    private final Dominance dominance = new Dominance();
    private final int[] weights = new int[Long.SIZE];
    private @Nullable Node next;

    long attack(int depth, Symmetries symmetries, Budget budget) {
      budget.spend();
      long wins = attacker.squaresOfLinesNeeding(1);
      if (wins != 0) {
        return Long.lowestOneBit(wins);
      }
      long mustBlock = defender.squaresOfLinesNeeding(1);
      if (Bits.isSeveral(mustBlock) || attacker.count() == 0) {
        return NONE;
      }
      long allowed = mustBlock != 0 ? mustBlock : -1;
      long forks = Forks.of(attacker) & allowed;
      // With no immediate win, only a fork wins in two moves.
      if (forks != 0 || depth <= 2) {
        return Long.lowestOneBit(forks);
      }
      // Scrambled after each part: a plain sum could equal the hash of other lines.
      long key =
          Bits.scramble(Bits.scramble(Bits.scramble(attacker.hash()) + defender.hash()) + depth);
      if (table.has(key)) {
        return table.get(key);
      }
      if (mustBlock == 0 && makerBreaker.holds(attacker, symmetries, budget)) {
        return NONE;
      }
      // Against a coming fork, the attacker too must either spoil it or keep threatening.
      allowed &= mustBlock != 0 ? -1 : Forks.defences(defender) | attacker.squaresOfLinesNeeding(2);
      int depthLeft = depth == ANY_DEPTH ? depth : depth - 1;
      for (long moves = worthTrying(allowed, attacker, ADVANCE_WORTH, defender); moves != 0; ) {
        long move = Bits.heaviest(moves, weights);
        moves &= ~symmetries.orbit(move);
        next().attacker.setAfterMove(attacker, move, depthLeft);
        next().defender.setAfterBlock(defender, move, depthLeft);
        Symmetries remaining = symmetries.after(move);
        long zone =
            prefersBlocks && depth == ANY_DEPTH
                ? makerBreaker.zoneOfBlock(next().attacker, remaining, budget)
                : MakerBreakerSearch.FAILED;
        if (zone != MakerBreakerSearch.FAILED) {
          // The same defence answers every move outside its zone.
          moves &= zone;
        } else if (next().defend(depthLeft, remaining, budget) == NONE) {
          return table.put(key, move);
        }
      }
      return table.put(key, NONE);
    }

    long defend(int depth, Symmetries symmetries, Budget budget) {
      long wins = defender.squaresOfLinesNeeding(1);
      if (wins != 0) {
        return Long.lowestOneBit(wins);
      }
      if (attacker.count() == 0) {
        return ANY_MOVE;
      }
      long mustBlock = attacker.squaresOfLinesNeeding(1);
      if (Bits.isSeveral(mustBlock)) {
        return NONE;
      }
      long allowed =
          mustBlock != 0 ? mustBlock : Forks.defences(attacker) | defender.squaresOfLinesNeeding(2);
      int[] worth = prefersBlocks ? BLOCK_WORTH : ADVANCE_WORTH;
      for (long moves = worthTrying(allowed, defender, worth, attacker); moves != 0; ) {
        long move = Bits.heaviest(moves, weights);
        moves &= ~symmetries.orbit(move);
        next().attacker.setAfterBlock(attacker, move, depth);
        next().defender.setAfterMove(defender, move, depth);
        if (next().attack(depth, symmetries.after(move), budget) == NONE) {
          return move;
        }
      }
      return NONE;
    }

    /**
     * Drops dominated moves, and weighs the others by the lines that they would advance or block.
     */
    private long worthTrying(long allowed, OpenLines own, int[] ownWorth, OpenLines other) {
      if (!Bits.isSeveral(allowed)) {
        return allowed;
      }
      dominance.reset();
      dominance.include(own);
      dominance.include(other);
      Arrays.fill(weights, 0);
      own.weigh(ownWorth, weights);
      other.weigh(BLOCK_WORTH, weights);
      return allowed & dominance.undominated();
    }

    private Node next() {
      if (next == null) {
        next = new Node();
      }
      return next;
    }
  }
}
