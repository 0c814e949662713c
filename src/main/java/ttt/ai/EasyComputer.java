package ttt.ai;

import java.util.List;
import java.util.random.RandomGenerator;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Takes a win when it has one, and otherwise plays anywhere. */
record EasyComputer(RandomGenerator random) implements Computer {
  @Override
  public Square move(TicTacToe game) {
    var board = new LineCounts(game);
    int win = board.squaresOfLinesNeeding(1, game.toMove()).nextSetBit(0);
    List<Square> moves = game.legalMoves();
    return win >= 0 ? board.square(win) : moves.get(random.nextInt(moves.size()));
  }
}
