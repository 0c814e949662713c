package ttt.ai;

import java.util.random.RandomGenerator;
import ttt.game.Mark;
import ttt.game.Result;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Finds who wins a position. It remembers proofs from call to call, and is not thread-safe. */
public final class Solver {
  /** Looking for short wins first keeps the full search from wandering down long ones. */
  private static final int SHORT_WIN = 4;

  /** The rest is kept for a good guess, in case no proof is found. */
  private static final double SHARE_FOR_PROOF = 0.85;

  private final WinSearch search = new WinSearch(new ProofTable());
  private final RandomGenerator random;

  /** The generator chooses among guesses that look equally good. */
  public Solver(RandomGenerator random) {
    this.random = random;
  }

  /** The value of a game that is not over, and a move that keeps it. */
  public Verdict solve(TicTacToe game, Budget budget) {
    return BitPosition.of(game)
        .flatMap(
            position ->
                budget.share(SHARE_FOR_PROOF).attempt(part -> prove(position, game.toMove(), part)))
        .orElseGet(() -> new Tactician(game, budget.seconds()).judge(random, budget));
  }

  /** The value of a legal move for the side that makes it. */
  public Value valueOf(TicTacToe game, Square move, Budget budget) {
    TicTacToe next = game.play(move);
    if (next.isOver()) {
      return next.winningLine().isEmpty() ? Value.DRAW : Value.WIN;
    }
    // A large board's draw shows in its potentials, with no need to choose the reply.
    boolean drawn = !BitPosition.fits(next) && new Tactician(next, 1).isProvedDrawn();
    return drawn ? Value.DRAW : solve(next, budget).value().opposite();
  }

  /**
   * Whether {@code attacker} wins by force with at most {@code reach} more moves. The game must fit
   * a {@link BitPosition}, and the call be part of a {@link Budget#attempt}.
   */
  boolean winsWithin(TicTacToe game, Mark attacker, int reach, Budget budget) {
    budget.spend();
    if (game.isOver()) {
      return game.result().orElseThrow() == Result.winFor(attacker);
    }
    BitPosition position = BitPosition.of(game).orElseThrow();
    return attacker == game.toMove()
        ? search.winningMove(position, attacker, reach, budget) != WinSearch.NONE
        : search.holdingMove(position, game.toMove(), reach, budget) == WinSearch.NONE;
  }

  /** Whether the side that just moved would win if it could move again. See {@link #winsWithin}. */
  boolean winsIfOpponentPasses(TicTacToe game, Budget budget) {
    return search.winningMove(
            BitPosition.of(game).orElseThrow(),
            game.toMove().opponent(),
            WinSearch.ANY_REACH,
            budget)
        != WinSearch.NONE;
  }

  private Verdict prove(BitPosition position, Mark mover, Budget budget) {
    long hold = WinSearch.NONE;
    for (int step = 1; step <= SHORT_WIN + 1; step++) {
      int reach = step <= SHORT_WIN ? step : WinSearch.ANY_REACH;
      long win = search.winningMove(position, mover, reach, budget);
      if (win != WinSearch.NONE) {
        return new Verdict(Value.WIN, position.square(win));
      }
      long longerHold = search.holdingMove(position, mover, reach, budget);
      if (longerHold == WinSearch.NONE) {
        long lastResort =
            hold != WinSearch.NONE
                ? hold
                : Long.lowestOneBit(position.lines(mover.opponent()).shortest());
        return new Verdict(Value.LOSS, position.square(lastResort));
      }
      hold = longerHold;
    }
    return new Verdict(Value.DRAW, position.square(hold));
  }
}
