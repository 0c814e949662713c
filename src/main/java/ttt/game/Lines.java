package ttt.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Every run of squares that wins on a board, as {@link Square#index indexes}. The arrays are shared
 * by all games of a variant and must not be changed.
 */
public final class Lines {
  private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
  private static final Map<Integer, Lines> CACHE = new ConcurrentHashMap<>();

  private final int[][] squares;
  private final int[][] through;

  Lines(int size, int winLength) {
    List<int[]> found = new ArrayList<>();
    through = new int[size * size][0];
    for (int[] step : DIRECTIONS) {
      for (int start = 0; start < size * size; start++) {
        Square first = Square.at(start, size);
        if (along(first, step, winLength - 1).isOn(size)) {
          int[] line = new int[winLength];
          for (int i = 0; i < winLength; i++) {
            line[i] = along(first, step, i).index(size);
            through[line[i]] = plus(through[line[i]], found.size());
          }
          found.add(line);
        }
      }
    }
    squares = found.toArray(new int[0][]);
  }

  static Lines of(int size, int winLength) {
    return CACHE.computeIfAbsent(
        size * (Rules.MAX_SIZE + 1) + winLength, key -> new Lines(size, winLength));
  }

  public int count() {
    return squares.length;
  }

  /** The squares of a line, from left to right or from bottom to top. */
  public int[] squares(int line) {
    return squares[line];
  }

  /** The lines that pass through a square. */
  public int[] through(int square) {
    return through[square];
  }

  private static Square along(Square from, int[] step, int distance) {
    return new Square(from.column() + step[0] * distance, from.row() + step[1] * distance);
  }

  private static int[] plus(int[] lines, int line) {
    int[] longer = Arrays.copyOf(lines, lines.length + 1);
    longer[lines.length] = line;
    return longer;
  }
}
