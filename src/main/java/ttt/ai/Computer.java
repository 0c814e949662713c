package ttt.ai;

import ttt.game.Square;
import ttt.game.TicTacToe;

/** A computer player. */
public interface Computer {
  /** Chooses a move in a game that is not over. */
  Square move(TicTacToe game);
}
