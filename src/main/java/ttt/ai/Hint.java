package ttt.ai;

import java.util.SplittableRandom;
import ttt.ai.solver.Budget;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A move to try.
 *
 * @param reason what the move does, such as "blocks a four"
 */
public record Hint(Square move, String reason) {
  /** About a tenth of a second. */
  private static final long NODES_FOR_A_REASON = 15_000;

  /** The hard level's choice in a game that is not over. */
  public static Hint of(TicTacToe game, Computers computers) {
    Square move = computers.create(Level.HARD, game.rules()).move(game);
    var solver = new Solver(new SplittableRandom(0));
    return new Hint(
        move,
        new Reasons(game)
            .forMove(move, () -> solver.valueOf(game, move, Budget.ofNodes(NODES_FOR_A_REASON))));
  }
}
