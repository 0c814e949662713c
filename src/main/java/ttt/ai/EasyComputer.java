package ttt.ai;

import java.util.List;
import java.util.random.RandomGenerator;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Takes a win when it has one, and otherwise plays anywhere. */
record EasyComputer(RandomGenerator random) implements Computer {
  @Override
  public Square move(TicTacToe game) {
    List<Square> moves = game.legalMoves();
    return new LineCounts(game)
        .winningSquare(game.toMove())
        .orElseGet(() -> moves.get(random.nextInt(moves.size())));
  }
}
