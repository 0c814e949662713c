package ttt.ai.engine;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import ttt.ai.solver.Bits;
import ttt.game.Lines;
import ttt.game.Mark;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A board of any size that is played on and taken back in place, and knows how full each line is.
 */
public final class LineCounts {
  /** Lines that need at most this many marks are the stuff of threats, and are kept listed. */
  static final int NEARLY = 3;

  private final Rules rules;
  private final Lines lines;
  private final BitSet empty = new BitSet();

  // Each is indexed by a mark's index first.
  private final int[][] marksInLine;
  private final BitSet[][] linesNeeding = new BitSet[2][NEARLY + 1];
  private final long[] strength = new long[2];

  /** What an open line is worth, by the number of marks in it. */
  private final long[] worth;

  private long hash;

  public LineCounts(TicTacToe game) {
    rules = game.rules();
    lines = rules.lines();
    empty.set(0, rules.squareCount());
    marksInLine = new int[2][lines.count()];
    worth = new long[rules.winLength() + 1];
    Arrays.setAll(
        worth, marks -> marks + (long) StrictMath.pow(5, 8 - (rules.winLength() - marks)));
    for (int side = 0; side < 2; side++) {
      Arrays.setAll(linesNeeding[side], needed -> new BitSet());
      for (int line = 0; line < lines.count(); line++) {
        list(side, line, true);
      }
    }
    for (Square move : game.moves()) {
      place(move.index(rules.size()), requireNonNull(game.board().at(move)));
    }
  }

  void place(int square, Mark side) {
    change(square, side, 1);
  }

  void takeBack(int square, Mark side) {
    change(square, side, -1);
  }

  public Square square(int index) {
    return Square.at(index, rules.size());
  }

  long hash() {
    return hash;
  }

  BitSet emptySquares() {
    return (BitSet) empty.clone();
  }

  /** The empty squares of the side's open lines that need exactly this many marks. */
  BitSet squaresOfLinesNeeding(int marks, Mark side) {
    var squares = new BitSet();
    BitSet listed = linesNeeding[side.index()][marks];
    for (int line = listed.nextSetBit(0); line >= 0; line = listed.nextSetBit(line + 1)) {
      for (int square : lines.squares(line)) {
        squares.set(square);
      }
    }
    squares.and(empty);
    return squares;
  }

  /** A square that would complete a line of this side's. */
  public Optional<Square> winningSquare(Mark side) {
    return squaresOfLinesNeeding(1, side).stream().mapToObj(this::square).findFirst();
  }

  /** The worth of all of the side's open lines. */
  long strength(Mark side) {
    return strength[side.index()];
  }

  /** The squares, starting with those that most advance the mover's lines and block the other's. */
  int[] bestFirst(BitSet squares, Mark mover) {
    long[] ranked = new long[squares.cardinality()];
    int count = 0;
    for (int square = squares.nextSetBit(0); square >= 0; square = squares.nextSetBit(square + 1)) {
      ranked[count++] = -urgency(square, mover) << 16 | square;
    }
    Arrays.sort(ranked);
    int[] order = new int[count];
    Arrays.setAll(order, i -> (int) (ranked[i] & 0xFFFF));
    return order;
  }

  /** The empty squares, those of the greatest merit first, and equal ones in random order. */
  public List<Integer> rank(IntToLongFunction merit, RandomGenerator random) {
    long[] keys = new long[rules.squareCount()];
    empty.stream()
        .forEach(
            square -> keys[square] = merit.applyAsLong(square) << 10 | random.nextInt(1 << 10));
    return empty.stream()
        .boxed()
        .sorted(Comparator.comparingLong(square -> -keys[square]))
        .toList();
  }

  public long urgency(int square, Mark mover) {
    return 5 * advance(square, mover) + 4 * advance(square, mover.opponent());
  }

  /** What the side's open lines through a square would be worth with a mark on it. */
  public long advance(int square, Mark side) {
    int[] own = marksInLine[side.index()];
    int[] other = marksInLine[side.opponent().index()];
    long sum = 0;
    for (int line : lines.through(square)) {
      sum += other[line] == 0 ? worth[own[line] + 1] : 0;
    }
    return sum;
  }

  /**
   * Whether the attacker, who is to move, provably cannot win. By the theorem of Erdős and
   * Selfridge that is so if the sum of 2<sup>-n</sup> over open lines needing n marks stays below 1
   * after any move.
   */
  boolean isHarmless(Mark attacker) {
    double potential =
        IntStream.range(0, lines.count()).mapToDouble(line -> potential(line, attacker)).sum();
    return potential < 1
        && empty.stream().allMatch(square -> potential + potentialThrough(square, attacker) < 1);
  }

  /** What a mark on this square adds to the attacker's potential, and a block takes from it. */
  double potentialThrough(int square, Mark attacker) {
    double sum = 0;
    for (int line : lines.through(square)) {
      sum += potential(line, attacker);
    }
    return sum;
  }

  private double potential(int line, Mark attacker) {
    boolean open = marksInLine[attacker.opponent().index()][line] == 0;
    return open ? Math.scalb(1.0, marksInLine[attacker.index()][line] - rules.winLength()) : 0;
  }

  private void change(int square, Mark side, int marks) {
    empty.flip(square);
    hash ^= Bits.scramble(2L * square + side.index() + 1);
    for (int line : lines.through(square)) {
      list(0, line, false);
      list(1, line, false);
      marksInLine[side.index()][line] += marks;
      list(0, line, true);
      list(1, line, true);
    }
  }

  private void list(int side, int line, boolean listed) {
    if (marksInLine[1 - side][line] == 0) {
      int marks = marksInLine[side][line];
      strength[side] += listed ? worth[marks] : -worth[marks];
      if (rules.winLength() - marks <= NEARLY) {
        linesNeeding[side][rules.winLength() - marks].set(line, listed);
      }
    }
  }
}
