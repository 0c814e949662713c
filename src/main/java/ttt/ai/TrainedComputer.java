package ttt.ai;

import java.util.random.RandomGenerator;
import ttt.ai.learning.Model;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Plays what self-play taught it, with no search. */
record TrainedComputer(Model model, RandomGenerator random) implements Computer {
  @Override
  public Square move(TicTacToe game) {
    return model.bestMove(game, random);
  }
}
