package ttt.ai;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import ttt.ai.engine.LineCounts;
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
    Optional<Square> decisive =
        board.winningSquare(me).or(() -> board.winningSquare(me.opponent()));
    if (decisive.isPresent()) {
      return decisive.get();
    }
    List<Integer> moves = board.rank(square -> board.advance(square, me), random);
    return board.square(moves.get(random.nextInt(Math.min(CHOICES, moves.size()))));
  }
}
