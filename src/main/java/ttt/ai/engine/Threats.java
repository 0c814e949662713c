package ttt.ai.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import ttt.game.Mark;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** What a mark on each empty square would threaten, in a game that is not over. */
public final class Threats {
  /** Weakest first. On any board, a four lacks one mark and a three lacks two. */
  public enum Kind {
    NONE,
    OPEN_THREE,
    FOUR,
    /** An open three together with a four or another open three. */
    FORK,
    /** Fours on two lines. */
    DOUBLE_FOUR,
    OPEN_FOUR,
    WIN
  }

  private final TicTacToe game;
  private final PatternBoard board;

  public Threats(TicTacToe game) {
    this.game = game;
    this.board = PatternBoard.of(game);
  }

  public Kind at(Square square, Mark side) {
    int index = PatternBoard.index(square);
    int pattern = board.pattern(index, side.index());
    int bestShape = Patterns.shape(Patterns.ofCode(Patterns.code(pattern)), 0);
    return switch (Patterns.threat(pattern)) {
      case Patterns.FIVE -> Kind.WIN;
      case Patterns.OPEN_FOUR -> bestShape == Shapes.OPEN_FOUR ? Kind.OPEN_FOUR : Kind.DOUBLE_FOUR;
      case Patterns.FOUR_THREE, Patterns.DOUBLE_THREE -> Kind.FORK;
      case Patterns.FOUR, Patterns.STRONG_FOUR -> Kind.FOUR;
      default -> bestShape >= Shapes.OPEN_THREE ? Kind.OPEN_THREE : Kind.NONE;
    };
  }

  /** The strongest threat that a side can make anywhere. */
  public Kind strongest(Mark side) {
    return at(strongestSquare(side), side);
  }

  public Square strongestSquare(Mark side) {
    return Collections.max(game.legalMoves(), Comparator.comparing(square -> at(square, side)));
  }

  /**
   * The squares on which the side to move blocks the other's four, or else its open three. There
   * are none if it has neither, or more than one mark can stop.
   */
  public List<Square> blocks() {
    int other = board.side() ^ 1;
    int wins = board.threats(other, Patterns.FIVE);
    if (wins > 0) {
      return wins == 1 ? List.of(PatternBoard.square(board.winningSquare(other))) : List.of();
    }
    int[] targets = new int[game.rules().squareCount()];
    int count = board.listFours(other, Patterns.OPEN_FOUR, targets, 0);
    return game.legalMoves().stream()
        .filter(
            block ->
                count > 0
                    && Arrays.stream(targets, 0, count)
                        .allMatch(target -> board.spoils(PatternBoard.index(block), target)))
        .toList();
  }
}
