package ttt.ai;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ttt.game.Mark;

/**
 * Decides exactly whether one side, the attacker, can force a win. The attacker needs one move that
 * works and the defender one that holds, so each node stops at its first success.
 *
 * <p>A search may be limited to a <em>reach</em>: how many more moves the attacker gets.
 */
final class WinSearch {
  static final int ANY_REACH = Long.SIZE;

  /** In place of a move. */
  static final long NONE = 0;

  /** The defender's answer when every move holds. */
  private static final long ANY_MOVE = 1;

  private static final int[] BLOCK_WORTH = OpenLines.worthByLength(3);

  /** Making threats leaves the other side fewer replies to search than stopping theirs does. */
  private static final int[] ADVANCE_WORTH =
      IntStream.of(BLOCK_WORTH).map(worth -> 5 * worth).toArray();

  private final ProofTable table;
  private final Blockade blockade;
  private final Node root = new Node();

  WinSearch(ProofTable table) {
    this.table = table;
    this.blockade = new Blockade(table);
  }

  /** A move with which the side to move wins within {@code reach} moves, or {@link #NONE}. */
  long winningMove(BitPosition position, Mark mover, int reach, Budget budget) {
    root.attacker.setAfterBlock(position.lines(mover), 0, reach);
    root.defender.setAfterBlock(position.lines(mover.opponent()), 0, reach);
    return root.attack(reach, position.symmetries(), budget);
  }

  /** A move after which the other side cannot win within {@code reach} moves, or {@link #NONE}. */
  long holdingMove(BitPosition position, Mark mover, int reach, Budget budget) {
    root.attacker.setAfterBlock(position.lines(mover.opponent()), 0, reach);
    root.defender.setAfterBlock(position.lines(mover), 0, reach);
    return root.defend(reach, position.symmetries(), budget);
  }

  /** One ply of the search, with the space that it works in. */
  private final class Node {
    private final OpenLines attacker = new OpenLines();
    private final OpenLines defender = new OpenLines();
    private final Dominance dominance = new Dominance();
    private final int[] weights = new int[Long.SIZE];
    private @Nullable Node next;

    long attack(int reach, Symmetries symmetries, Budget budget) {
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
      // Two moves win only by a fork.
      if (forks != 0 || reach <= 2) {
        return Long.lowestOneBit(forks);
      }
      // Scrambled after each part: a plain sum could equal the hash of other lines.
      long key =
          Bits.scramble(Bits.scramble(Bits.scramble(attacker.hash()) + defender.hash()) + reach);
      if (table.has(key)) {
        return table.get(key);
      }
      if (mustBlock == 0 && blockade.holds(attacker, symmetries, budget)) {
        return NONE;
      }
      // Against a coming fork, the attacker too must either spoil it or keep threatening.
      allowed &= mustBlock != 0 ? -1 : Forks.defences(defender) | attacker.squaresOfLinesNeeding(2);
      int reachLeft = reach == ANY_REACH ? reach : reach - 1;
      for (long moves = worthTrying(allowed, attacker, defender); moves != 0; ) {
        long move = Bits.heaviest(moves, weights);
        moves &= ~symmetries.orbit(move);
        next().attacker.setAfterMove(attacker, move, reachLeft);
        next().defender.setAfterBlock(defender, move, reachLeft);
        if (next().defend(reachLeft, symmetries.after(move), budget) == NONE) {
          return table.put(key, move);
        }
      }
      return table.put(key, NONE);
    }

    long defend(int reach, Symmetries symmetries, Budget budget) {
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
      for (long moves = worthTrying(allowed, defender, attacker); moves != 0; ) {
        long move = Bits.heaviest(moves, weights);
        moves &= ~symmetries.orbit(move);
        next().attacker.setAfterBlock(attacker, move, reach);
        next().defender.setAfterMove(defender, move, reach);
        if (next().attack(reach, symmetries.after(move), budget) == NONE) {
          return move;
        }
      }
      return NONE;
    }

    /**
     * Drops dominated moves, and weighs the others by the lines that they would advance or block.
     */
    private long worthTrying(long allowed, OpenLines own, OpenLines other) {
      if (!Bits.isSeveral(allowed)) {
        return allowed;
      }
      dominance.reset();
      dominance.include(own);
      dominance.include(other);
      Arrays.fill(weights, 0);
      own.weigh(ADVANCE_WORTH, weights);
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
