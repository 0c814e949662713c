package ttt.ai;

import java.util.List;
import java.util.random.RandomGenerator;
import ttt.game.Mark;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Wins and blocks, and otherwise builds on its own lines without looking ahead. */
record MediumComputer(RandomGenerator random) implements Computer {
  private static final int CHOICES = 4;

  @Override
  public Square move(TicTacToe game) {
    var board = new LineCounts(game);
    Mark me = game.toMove();
    return board
        .forcedMove()
        .orElseGet(
            () -> {
              List<Square> moves = board.rank(square -> board.advance(square, me), random);
              return moves.get(random.nextInt(Math.min(CHOICES, moves.size())));
            });
  }
}
