package ttt.ai.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ttt.game.Board;

/**
 * The rotations and reflections of the board that leave a position as it is. They make moves
 * equivalent.
 */
public final class Symmetries {
  /** A square has four rotations, each of which can be reflected. Number 0 is the identity. */
  public static final int COUNT = 8;

  static final Symmetries NONE = new Symmetries(List.of());

  /** Each maps a square's bit number to that of its image. */
  private final List<int[]> mappings;

  Symmetries(List<int[]> mappings) {
    this.mappings = mappings;
  }

  /** Where a symmetry takes the square with this index. */
  public static int image(int symmetry, int index, int size) {
    int across = (symmetry & 1) == 0 ? index % size : size - 1 - index % size;
    int down = (symmetry & 2) == 0 ? index / size : size - 1 - index / size;
    return (symmetry & 4) == 0 ? down * size + across : across * size + down;
  }

  /** The numbers of the symmetries that leave a board as it is, starting with 0. */
  public static int[] keeping(Board board) {
    int[] kept = new int[COUNT];
    int count = 0;
    for (int symmetry = 0; symmetry < COUNT; symmetry++) {
      if (keeps(symmetry, board)) {
        kept[count++] = symmetry;
      }
    }
    return Arrays.copyOf(kept, count);
  }

  private static boolean keeps(int symmetry, Board board) {
    for (int square = 0; square < board.size() * board.size(); square++) {
      if (board.at(square) != board.at(image(symmetry, square, board.size()))) {
        return false;
      }
    }
    return true;
  }

  boolean isEmpty() {
    return mappings.isEmpty();
  }

  /** The square and those equivalent to it. */
  long orbit(long square) {
    long orbit = square;
    for (int i = 0; i < mappings.size(); i++) {
      orbit |= 1L << mappings.get(i)[Bits.first(square)];
    }
    return orbit;
  }

  /** Those that remain once the square is taken. */
  Symmetries after(long square) {
    if (isEmpty()) {
      return this;
    }
    List<int[]> remaining = new ArrayList<>();
    for (int[] mapping : mappings) {
      if (mapping[Bits.first(square)] == Bits.first(square)) {
        remaining.add(mapping);
      }
    }
    return remaining.isEmpty() ? NONE : new Symmetries(remaining);
  }
}
