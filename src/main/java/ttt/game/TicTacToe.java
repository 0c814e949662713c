package ttt.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable game. A move returns a new game, or is refused with the reason. */
public final class TicTacToe {
  private final Rules rules;
  private final Board board;
  private final List<Square> moves;
  private final List<Square> winningLine;
  private final @Nullable Result result;

  /** A game on an empty board. */
  public TicTacToe(Rules rules) {
    this(rules, new Board(rules.size(), new Mark[rules.squareCount()]), List.of());
  }

  private TicTacToe(Rules rules, Board board, List<Square> moves) {
    this.rules = rules;
    this.board = board;
    this.moves = moves;
    this.winningLine = moves.isEmpty() ? List.of() : lineThrough(moves.get(moves.size() - 1));
    this.result = judge();
  }

  /** The game that these moves lead to. */
  public static TicTacToe of(Rules rules, List<Square> moves) {
    var game = new TicTacToe(rules);
    for (Square move : moves) {
      game = game.play(move);
    }
    return game;
  }

  /**
   * Marks a square for the side to move.
   *
   * @throws RefusedException if the game is over, or the square is taken or off the board
   */
  public TicTacToe play(Square square) {
    checkLegal(square);
    List<Square> longer = new ArrayList<>(moves.size() + 1);
    longer.addAll(moves);
    longer.add(square);
    return new TicTacToe(rules, board.with(square, toMove()), Collections.unmodifiableList(longer));
  }

  /** Refuses a move as {@link #play} would. */
  public void checkLegal(Square square) {
    if (isOver()) {
      throw new RefusedException("The game is already over.");
    }
    if (!square.isOn(rules.size())) {
      throw Notation.offTheBoard(square.toString(), rules.size());
    }
    Mark owner = board.at(square);
    if (owner != null) {
      throw new RefusedException(
          square + " is already taken by " + owner + ". Pick an empty square.");
    }
  }

  /** The game as it stood after its first {@code moveCount} moves. */
  public TicTacToe rewoundTo(int moveCount) {
    return of(rules, moves.subList(0, moveCount));
  }

  public Rules rules() {
    return rules;
  }

  public Board board() {
    return board;
  }

  public List<Square> moves() {
    return moves;
  }

  public Optional<Square> lastMove() {
    return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
  }

  /** Whose turn it is, or would be if the game went on. */
  public Mark toMove() {
    return moves.size() % 2 == 0 ? Mark.X : Mark.O;
  }

  public List<Square> legalMoves() {
    return isOver() ? List.of() : board.squaresOf(null);
  }

  public boolean isOver() {
    return result != null;
  }

  public Optional<Result> result() {
    return Optional.ofNullable(result);
  }

  /** The whole unbroken run that won the game; empty if none did. */
  public List<Square> winningLine() {
    return winningLine;
  }

  /** Whether no line can be completed in the moves that each player has left. */
  public boolean isDead() {
    int empty = rules.squareCount() - moves.size();
    Lines lines = rules.lines();
    for (int line = 0; line < lines.count(); line++) {
      if (board.missing(lines.squares(line), toMove()) <= (empty + 1) / 2
          || board.missing(lines.squares(line), toMove().opponent()) <= empty / 2) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Result judge() {
    if (!winningLine.isEmpty()) {
      return Result.winFor(toMove().opponent());
    }
    boolean drawn = rules.draw() == DrawRule.EARLY ? isDead() : moves.size() == rules.squareCount();
    return drawn ? Result.DRAW : null;
  }

  private List<Square> lineThrough(Square last) {
    Lines lines = rules.lines();
    List<Square> run = new ArrayList<>();
    int direction = 0;
    for (int line : lines.through(last.index(rules.size()))) {
      int[] squares = lines.squares(line);
      int step = squares[1] - squares[0];
      // A run longer than the win length is several lines in one direction.
      if ((run.isEmpty() || step == direction)
          && board.missing(squares, toMove().opponent()) == 0) {
        direction = step;
        for (int square : squares) {
          run.add(Square.at(square, rules.size()));
        }
      }
    }
    return run.size() <= rules.winLength()
        ? List.copyOf(run)
        : run.stream()
            .distinct()
            .sorted(Comparator.comparingInt(Square::column).thenComparingInt(Square::row))
            .toList();
  }

  @Override
  public String toString() {
    return board.toString();
  }
}
