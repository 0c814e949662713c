package ttt.ai.engine;

/**
 * Guesses how a position stands for the side to move. The hidden layer's sums follow the board's
 * changes, and only when they are asked for: most positions in a chain of fours never are.
 */
final class Evaluator {
  /** A score of this many makes the odds of winning e times better. */
  static final int SCORE_UNIT = 200;

  static final int MAX_SCORE = 4_000;

  /** Longs for one side to move. */
  private static final int WORDS = Weights.HIDDEN / 4;

  /** Keeps each 16-bit sum positive, so that none borrows from its neighbour. */
  private static final long OFFSET = 0x8000_8000_8000_8000L;

  private final PatternBoard board;
  private final short[] values;
  private final long[] packed;
  private final int root;

  /** For each ply, the sums with X to move and then with O. */
  private final long[] sums = new long[(Search.MAX_PLY + 1) * 2 * WORDS];

  /** The position that each ply's sums are for. */
  private final long[] hashes = new long[Search.MAX_PLY + 1];

  /** For the board's present position and those that follow from it. */
  Evaluator(PatternBoard board, Weights weights) {
    this.board = board;
    values = weights.values;
    packed = weights.packed;
    root = board.count();
    for (int word = 0; word < 2 * WORDS; word++) {
      sums[word] = OFFSET;
      for (int lane = 0; lane < 4; lane++) {
        sums[word] += (long) values[Weights.BIASES + word % WORDS * 4 + lane] << (16 * lane);
      }
    }
    board.forEachSquare(
        square -> {
          replace(0, WORDS, 0, board.pattern(square, 0));
          replace(WORDS, 0, 0, board.pattern(square, 1));
        });
  }

  int evaluate() {
    int ply = board.count() - root;
    int known = ply;
    while (known > 0 && hashes[known] != board.hashAfter(root + known)) {
      known--;
    }
    while (known < ply) {
      update(++known);
    }
    int output = values[Weights.OUTPUTS + Weights.HIDDEN] * Weights.HIDDEN_UNIT;
    for (int word = 0; word < WORDS; word++) {
      long four = sums[(2 * ply + board.side()) * WORDS + word];
      for (int lane = 0; lane < 4; lane++) {
        output +=
            Math.max(0, (int) (four >>> (16 * lane) & 0xFFFF) - 0x8000)
                * values[Weights.OUTPUTS + 4 * word + lane];
      }
    }
    int score = output / (Weights.HIDDEN_UNIT * Weights.OUTPUT_UNIT / SCORE_UNIT);
    return Math.max(-MAX_SCORE, Math.min(score, MAX_SCORE));
  }

  private void update(int ply) {
    int x = 2 * ply * WORDS;
    int o = x + WORDS;
    System.arraycopy(sums, x - 2 * WORDS, sums, x, 2 * WORDS);
    int[] changes = board.changes();
    for (int at = board.changesEnd(root + ply - 1), end = board.changesEnd(root + ply);
        at < end;
        at += 3) {
      int old = changes[at + 1];
      int next = changes[at + 2];
      if ((char) (old ^ next) != 0) {
        replace(x, o, old, next);
      }
      if ((old ^ next) >>> 16 != 0) {
        replace(o, x, old >>> 16, next >>> 16);
      }
    }
    hashes[ply] = board.hashAfter(root + ply);
  }

  /**
   * One side's pattern has changed: {@code own} is where its sums start, and {@code other} the
   * other's.
   */
  private void replace(int own, int other, int old, int next) {
    int from = Patterns.code(old) * 2 * WORDS;
    int to = Patterns.code(next) * 2 * WORDS;
    for (int word = 0; word < WORDS; word++) {
      sums[own + word] += packed[to + word] - packed[from + word];
      sums[other + word] += packed[to + WORDS + word] - packed[from + WORDS + word];
    }
  }
}
