package ttt.ai;

import java.util.List;
import java.util.random.RandomGenerator;
import ttt.game.Mark;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Wins and blocks, and otherwise builds on its own lines with no eye for the other side's plans.
 */
record MediumComputer(RandomGenerator random) implements Computer {
  private static final int CHOICES = 4;

  @Override
  public Square move(TicTacToe game) {
    var board = new LineCounts(game);
    Mark me = game.toMove();
    for (Mark side : List.of(me, me.opponent())) {
      int decisive = board.squaresOfLinesNeeding(1, side).nextSetBit(0);
      if (decisive >= 0) {
        return board.square(decisive);
      }
    }
    List<Integer> moves = board.rank(square -> board.advance(square, me), random);
    return board.square(moves.get(random.nextInt(Math.min(CHOICES, moves.size()))));
  }
}
