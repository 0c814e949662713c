package ttt.ai.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove that an attacker cannot win, against a defender who only ever blocks.
 *
 * <p>This is the Maker-Breaker game. Leaving out the defender's own lines makes a far smaller game,
 * and it only helps the attacker: a defence that holds here holds in the real game. One that fails
 * proves nothing, so this search is free to try only the likeliest blocks.
 *
 * <p>A proof comes with its <em>relevance zone</em>: the squares that it depends on. It stands even
 * if the attacker is given every other square, so it also answers every attack outside the zone.
 */
final class MakerBreakerSearch {
  /**
   * Returned when no proof is found. A real zone of all 64 squares reads as a failure, which is
   * safe.
   */
  static final long FAILED = -1;

  private static final int BLOCKS_CONSIDERED = 8;
  private static final int BLOCKS_SEARCHED = 3;

  /** Above this potential the defence hardly ever holds, and finding that out is slow. */
  private static final long HOPELESS = OpenLines.CERTAIN * 5 / 2;

  private static final long HOPELESS_BEFORE_A_BLOCK = OpenLines.CERTAIN * 3;

  /** Nearly equal weights: for a pairing, the number of lines matters more than their length. */
  private static final int[] WORTH = OpenLines.worthByLength(1.3);

  /** Lines that spread over more squares are easier to pair. */
  private static final int WORTH_OF_A_SQUARE = 120_000;

  private static final int HARMLESS = Integer.MIN_VALUE;

  private static final int ANY_LENGTH = Long.SIZE;

  private final TranspositionTable table;
  private final Pairing pairing = new Pairing();
  private final Node root = new Node();

  MakerBreakerSearch(TranspositionTable table) {
    this.table = table;
  }

  /** Whether the attacker, who is to move, is proved unable to complete any of these lines. */
  boolean holds(OpenLines lines, Symmetries symmetries, Budget budget) {
    long potential = lines.potential();
    if (potential > HOPELESS) {
      return false;
    }
    // Erdős and Selfridge: a move at most doubles the potential, and from below 1 the defender can
    // keep it there.
    if (2 * potential < OpenLines.CERTAIN) {
      return true;
    }
    root.lines.setAfterBlock(lines, 0, ANY_LENGTH);
    return root.attack(symmetries, budget) != FAILED;
  }

  /** The zone of a proof with the defender to move, or {@link #FAILED}. */
  long zoneOfBlock(OpenLines lines, Symmetries symmetries, Budget budget) {
    if (lines.potential() > HOPELESS_BEFORE_A_BLOCK) {
      return FAILED;
    }
    root.lines.setAfterBlock(lines, 0, ANY_LENGTH);
    return root.block(symmetries, budget);
  }

  /** One ply of the search, with buffers that are reused to avoid allocation. */
  private final class Node {
    private final OpenLines lines = new OpenLines();
    private final Dominance dominance = new Dominance();
    private final int[] weights = new int[Long.SIZE];
    private @Nullable Node next;

    /** The zone of a proof with the attacker to move. */
    long attack(Symmetries symmetries, Budget budget) {
      budget.spend();
      long twins = dropTwinnedLines();
      if (lines.count() == 0) {
        return twins;
      }
      if (lines.squaresOfLinesNeeding(1) != 0 || Forks.of(lines) != 0) {
        return FAILED;
      }
      long key = lines.hash();
      if (table.has(key)) {
        return twins | table.get(key);
      }
      long zone = pairing.find(lines);
      if (zone == FAILED) {
        zone =
            2 * lines.potential() < OpenLines.CERTAIN
                ? lines.squares()
                : answerEveryAttack(symmetries, budget);
      }
      return twins | table.put(key, zone);
    }

    private long answerEveryAttack(Symmetries symmetries, Budget budget) {
      weigh();
      long attacks = dominance.undominated();
      long zone = symmetries.isEmpty() ? 0 : lines.squares();
      for (long open = attacks; open != 0; ) {
        long attack = Bits.heaviest(open, weights);
        next().lines.setAfterMove(lines, attack, ANY_LENGTH);
        long answer = next().block(symmetries.after(attack), budget);
        if (answer == FAILED) {
          return FAILED;
        }
        zone |= answer;
        open &= answer & ~symmetries.orbit(attack);
      }
      // An attack was skipped for one that dominates it, so that square must not be given away.
      for (long skipped = zone & ~attacks; skipped != 0; skipped = Bits.withoutFirst(skipped)) {
        long better = dominance.over(Bits.first(skipped)) & attacks;
        zone |= (better & zone) == 0 ? Long.lowestOneBit(better) : 0;
      }
      return zone;
    }

    /** The zone of a proof with the defender to move. */
    private long block(Symmetries symmetries, Budget budget) {
      long twins = dropTwinnedLines();
      if (lines.count() == 0) {
        return twins;
      }
      long threats = lines.squaresOfLinesNeeding(1);
      long blocks =
          threats != 0
              ? Long.lowestOneBit(threats)
              : likeliest(dominance.undominated() & Forks.defences(lines));
      for (int tried = 0; tried < BLOCKS_SEARCHED && blocks != 0; tried++) {
        long block = Bits.heaviest(blocks, weights);
        blocks &= ~block;
        next().lines.setAfterBlock(lines, block, ANY_LENGTH);
        long zone = next().attack(symmetries.after(block), budget);
        if (zone != FAILED) {
          return zone | block | twins;
        }
      }
      return FAILED;
    }

    /**
     * Picks the few heaviest blocks and weighs them anew by what they leave the attacker. The first
     * block nearly always works, but a better one makes the proof many times smaller.
     */
    private long likeliest(long blocks) {
      if (!Bits.isSeveral(blocks)) {
        return blocks;
      }
      weigh();
      long picked = 0;
      while (picked != blocks && Long.bitCount(picked) < BLOCKS_CONSIDERED) {
        long block = Bits.heaviest(blocks & ~picked, weights);
        picked |= block;
        next().lines.setAfterBlock(lines, block, ANY_LENGTH);
        int danger = next().danger();
        if (danger == HARMLESS) {
          return block;
        }
        weights[Bits.first(block)] = -danger;
      }
      return picked;
    }

    /** How hard a proof looks with the attacker to move; {@link #HARMLESS} if one is at hand. */
    private int danger() {
      dropTwinnedLines();
      if (lines.count() == 0) {
        return HARMLESS;
      }
      long key = lines.hash();
      if (table.has(key)) {
        return table.get(key) == FAILED ? Integer.MAX_VALUE : HARMLESS;
      }
      long paired = pairing.find(lines);
      if (paired != FAILED) {
        table.put(key, paired);
        return HARMLESS;
      }
      int total = weigh();
      long squares = lines.squares();
      return total
          + weights[Bits.first(Bits.heaviest(squares, weights))] * 3 / 2
          - WORTH_OF_A_SQUARE * Long.bitCount(squares);
    }

    /**
     * Drops the lines through twins: two squares on exactly the same lines, which the defender can
     * pair at no cost. Returns the twins, and updates {@link #dominance}.
     */
    private long dropTwinnedLines() {
      long dropped = 0;
      while (true) {
        dominance.reset();
        dominance.include(lines);
        long twins = dominance.twins();
        if (twins == 0) {
          return dropped;
        }
        dropped |= twins;
        lines.setAfterBlock(lines, twins, ANY_LENGTH);
      }
    }

    private int weigh() {
      Arrays.fill(weights, 0);
      return lines.weigh(WORTH, weights);
    }

    private Node next() {
      if (next == null) {
        next = new Node();
      }
      return next;
    }
  }
}
