package ttt.ai.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import ttt.game.Lines;
import ttt.game.Mark;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A game as the exact search sees it. Only squares on an open line get a bit, so a large board fits
 * once it is crowded.
 */
final class BitPosition {
  private final TicTacToe game;
  private final OpenLines xLines = new OpenLines();
  private final OpenLines oLines = new OpenLines();
  private final int[] bitOfSquare;
  private final int[] squareOfBit = new int[Long.SIZE];
  private int bitCount;

  private BitPosition(TicTacToe game) {
    this.game = game;
    bitOfSquare = new int[game.rules().squareCount()];
    Arrays.fill(bitOfSquare, -1);
  }

  /** Empty if more than 64 squares still matter. */
  static Optional<BitPosition> of(TicTacToe game) {
    var position = new BitPosition(game);
    return position.numberSquares() ? Optional.of(position.withLines()) : Optional.empty();
  }

  static boolean fits(TicTacToe game) {
    return new BitPosition(game).numberSquares();
  }

  int winLength() {
    return game.rules().winLength();
  }

  OpenLines lines(Mark side) {
    return side == Mark.X ? xLines : oLines;
  }

  /** The square of a single bit. If the bit maps to no square, any empty square. */
  Square square(long bit) {
    int index = squareOfBit[Bits.first(bit)];
    return bitOfSquare[index] == Bits.first(bit) && game.board().at(index) == null
        ? Square.at(index, game.rules().size())
        : game.legalMoves().get(0);
  }

  Symmetries symmetries() {
    int size = game.rules().size();
    List<int[]> mappings = new ArrayList<>();
    for (int symmetry : Symmetries.keeping(game.board())) {
      if (symmetry != 0) {
        int[] mapping = new int[Long.SIZE];
        for (int bit = 0; bit < bitCount; bit++) {
          mapping[bit] = bitOfSquare[Symmetries.image(symmetry, squareOfBit[bit], size)];
        }
        mappings.add(mapping);
      }
    }
    return new Symmetries(mappings);
  }

  /**
   * A board that fits whole keeps its own numbering, so that proofs carry over from move to move.
   */
  private boolean numberSquares() {
    BitSet squares = bitOfSquare.length <= Long.SIZE ? everySquare() : squaresThatMatter();
    if (squares.cardinality() > Long.SIZE) {
      return false;
    }
    for (int square = squares.nextSetBit(0); square >= 0; square = squares.nextSetBit(square + 1)) {
      bitOfSquare[square] = bitCount;
      squareOfBit[bitCount++] = square;
    }
    return true;
  }

  private BitSet everySquare() {
    var squares = new BitSet();
    squares.set(0, bitOfSquare.length);
    return squares;
  }

  private BitSet squaresThatMatter() {
    var squares = new BitSet();
    Lines lines = game.rules().lines();
    for (int line = 0; line < lines.count(); line++) {
      if (isOpen(lines.squares(line), Mark.X) || isOpen(lines.squares(line), Mark.O)) {
        for (int square : lines.squares(line)) {
          squares.set(square, game.board().at(square) == null);
        }
      }
    }
    return squares;
  }

  private BitPosition withLines() {
    Lines lines = game.rules().lines();
    for (int line = 0; line < lines.count(); line++) {
      int[] squares = lines.squares(line);
      if (isOpen(squares, Mark.X)) {
        xLines.add(emptyBits(squares));
      }
      if (isOpen(squares, Mark.O)) {
        oLines.add(emptyBits(squares));
      }
    }
    return this;
  }

  private boolean isOpen(int[] line, Mark side) {
    return game.board().missing(line, side) <= line.length;
  }

  private long emptyBits(int[] line) {
    long bits = 0;
    for (int square : line) {
      bits |= game.board().at(square) == null ? 1L << bitOfSquare[square] : 0;
    }
    return bits;
  }
}
