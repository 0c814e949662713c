package ttt.bench;

import com.fathzer.games.HashProvider;
import com.fathzer.games.MoveGenerator;
import com.fathzer.games.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import ttt.game.Lines;
import ttt.game.TicTacToe;

/**
 * A bitboard for games-core, with a hash key and with moves ordered from the busiest square
 * outwards.
 */
final class PeerBoard implements MoveGenerator<Integer>, HashProvider {
  private final TicTacToe start;
  private final long[][] linesThrough;
  private final int[] order;
  private final long[] marks = new long[2];
  private final int[] played;
  private int count;

  PeerBoard(TicTacToe start) {
    this.start = start;
    Lines lines = start.rules().lines();
    int squares = start.rules().squareCount();
    linesThrough = new long[squares][];
    Arrays.setAll(
        linesThrough,
        square ->
            IntStream.of(lines.through(square))
                .mapToLong(
                    line -> IntStream.of(lines.squares(line)).mapToLong(each -> 1L << each).sum())
                .toArray());
    order =
        IntStream.range(0, squares)
            .boxed()
            .sorted(Comparator.comparingInt(square -> -linesThrough[square].length))
            .mapToInt(Integer::intValue)
            .toArray();
    played = new int[squares];
    start.moves().forEach(move -> makeMove(move.index(start.rules().size()), MoveConfidence.LEGAL));
  }

  @Override
  public boolean isWhiteToMove() {
    return count % 2 == 0;
  }

  @Override
  public boolean makeMove(Integer move, MoveConfidence confidence) {
    if (((marks[0] | marks[1]) >> move & 1) != 0) {
      return false;
    }
    marks[count % 2] |= 1L << move;
    played[count++] = move;
    return true;
  }

  @Override
  public void unmakeMove() {
    count--;
    marks[count % 2] ^= 1L << played[count];
  }

  @Override
  public List<Integer> getMoves() {
    List<Integer> moves = new ArrayList<>(played.length - count);
    for (int square : order) {
      if (((marks[0] | marks[1]) >> square & 1) == 0) {
        moves.add(square);
      }
    }
    return moves;
  }

  @Override
  public Status getContextualStatus() {
    if (count > 0) {
      for (long line : linesThrough[played[count - 1]]) {
        if ((marks[(count - 1) % 2] & line) == line) {
          return isWhiteToMove() ? Status.BLACK_WON : Status.WHITE_WON;
        }
      }
    }
    return count == played.length ? Status.DRAW : Status.PLAYING;
  }

  @Override
  public Status getEndGameStatus() {
    return Status.DRAW;
  }

  /** Distinct for every position, and mixed so that it spreads over the table. */
  @Override
  public long getHashKey() {
    long key = ((marks[0] << 32 | marks[1]) + 1) * 0x9E3779B97F4A7C15L;
    key = (key ^ key >>> 32) * 0xD6E8FEB86659FD93L;
    return key ^ key >>> 32;
  }

  @Override
  public PeerBoard fork() {
    return new PeerBoard(start);
  }
}
