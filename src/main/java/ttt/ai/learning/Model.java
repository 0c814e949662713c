package ttt.ai.learning;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.game.UsageException;

/**
 * What self-play has taught about one variant: for each position, six bits.
 *
 * <pre>
 *   bit 5     settled: no further game can change the value
 *   bits 4-2  visits, counted up to 7
 *   bits 1-0  value for the side that just moved, in two's complement: 1 wins, 0 draws, -1 loses
 * </pre>
 *
 * A position never seen is all zeros, and so is taken for a draw.
 */
public final class Model {
  public static final int MAX_SIZE = 4;

  private static final int ENTRY_BITS = 6;
  private static final int SETTLED = 1 << 5;
  private static final int MAX_VISITS = 7;

  private final Rules rules;
  private final byte[] entries;
  private long games;

  /** A model that knows nothing. */
  public Model(Rules rules) {
    checkLearnable(rules.size());
    this.rules = Rules.of(rules.size(), rules.winLength());
    this.entries = new byte[(int) StrictMath.pow(3, rules.squareCount())];
  }

  /**
   * The inverse of {@link #pack}.
   *
   * @throws IndexOutOfBoundsException if a position does not belong on this board
   */
  public static Model unpack(Rules rules, long games, int[] packed) {
    var model = new Model(rules);
    model.games = games;
    for (int position : packed) {
      model.entries[position >>> ENTRY_BITS] = (byte) (position & ((1 << ENTRY_BITS) - 1));
    }
    return model;
  }

  public static void checkLearnable(int size) {
    if (size > MAX_SIZE) {
      throw new UsageException(
          "Self-play remembers every position, and a board above "
              + MAX_SIZE
              + "×"
              + MAX_SIZE
              + " has too many. Play computer:hard there.");
    }
    UsageException.checkRange("The board size", size, Rules.MIN_SIZE, MAX_SIZE);
  }

  public Rules rules() {
    return rules;
  }

  /** How many games it has learned from. */
  public long games() {
    return games;
  }

  /** Each position seen, as its code followed by its six bits. */
  public int[] pack() {
    IntStream.Builder packed = IntStream.builder();
    for (int code = 0; code < entries.length; code++) {
      if (entries[code] != 0) {
        packed.add(code << ENTRY_BITS | entries[code]);
      }
    }
    return packed.build().toArray();
  }

  /** A move of the best learned value, at random among equals. */
  public Square bestMove(TicTacToe game, RandomGenerator random) {
    var board = new TrainingBoard(rules);
    game.moves().forEach(move -> board.play(move.index(rules.size())));
    return Square.at(TrainingBoard.pick(bestMoves(board), random), rules.size());
  }

  int codeCount() {
    return entries.length;
  }

  int entry(int code) {
    return entries[code];
  }

  static int value(int entry) {
    return entry << 30 >> 30;
  }

  static boolean isSettled(int entry) {
    return (entry & SETTLED) != 0;
  }

  /** Grows with visits, and is greatest once settled. */
  static int familiarity(int entry) {
    return entry >> 2;
  }

  void update(int code, int value, boolean settled) {
    int visits = Math.min((entries[code] >> 2 & MAX_VISITS) + 1, MAX_VISITS);
    entries[code] = (byte) ((settled ? SETTLED : 0) | visits << 2 | (value & 3));
  }

  void countGame() {
    games++;
  }

  /** The moves that the learner would choose among, one bit for each: those of the best value. */
  int bestMoves(TrainingBoard board) {
    int bestValue = Integer.MIN_VALUE;
    int best = 0;
    for (int rest = board.legalMoves(); rest != 0; rest &= rest - 1) {
      int value = value(entries[board.codeAfter(Integer.numberOfTrailingZeros(rest))]);
      if (value >= bestValue) {
        best = (value > bestValue ? 0 : best) | Integer.lowestOneBit(rest);
        bestValue = value;
      }
    }
    return best;
  }
}
