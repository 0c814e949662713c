package ttt.ai;

import java.util.random.RandomGenerator;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Plays what self-play taught it, with no search. */
record TrainedComputer(Model model, RandomGenerator random) implements Computer {
  @Override
  public Square move(TicTacToe game) {
    int size = game.rules().size();
    var walk = new Walk(model.rules());
    game.moves().forEach(move -> walk.play(move.index(size)));
    return Square.at(Walk.pick(model.bestMoves(walk), random), size);
  }
}
