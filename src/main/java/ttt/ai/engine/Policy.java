package ttt.ai.engine;

import java.util.random.RandomGenerator;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Moves by the look of the board alone. It sees an open three or a fork coming, and nothing
 * further.
 */
public final class Policy {
  /** Chance can lift a move by up to this much, so that games differ. */
  private static final int NOISE = Weights.POLICY_UNIT;

  private Policy() {}

  /** A move in a game that is not over. */
  public static Square move(TicTacToe game, RandomGenerator random) {
    var board = PatternBoard.of(game);
    int[] moves = new int[game.rules().squareCount()];
    int side = board.side();
    if (board.threats(side, Patterns.FIVE) > 0 || board.threats(side ^ 1, Patterns.FIVE) > 0) {
      return PatternBoard.square(
          board.winningSquare(board.threats(side, Patterns.FIVE) > 0 ? side : side ^ 1));
    }
    int count = board.listFours(side, Patterns.OPEN_FOUR, moves, 0);
    count =
        count > 0
            ? count
            : new MoveGenerator(board, Weights.tuned()).list(moves, 0, MoveGenerator.NEAR);
    // With no defence against every threat, any one of them will do to block.
    count = count > 0 ? count : board.listFours(side ^ 1, Patterns.OPEN_FOUR, moves, 0);
    int best = Integer.MIN_VALUE;
    for (int at = 0; at < count; at++) {
      best = Math.max(best, MoveGenerator.raised(moves[at], random.nextInt(NOISE)));
    }
    return PatternBoard.square(MoveGenerator.square(best));
  }
}
