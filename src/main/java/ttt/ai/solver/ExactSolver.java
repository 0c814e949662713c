package ttt.ai.solver;

import java.util.Optional;
import ttt.game.Mark;
import ttt.game.Result;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Proves who wins a position with at most 64 squares on open lines. It keeps its transposition
 * table from call to call, and is not thread-safe.
 */
public final class ExactSolver {
  /** No limit on the length of a win. */
  public static final int ANY_DEPTH = WinSearch.ANY_DEPTH;

  /** Iterative deepening up to here finds short wins before the full search tries long ones. */
  private static final int SHORT_WIN = 4;

  private final WinSearch search = new WinSearch(new TranspositionTable());

  /** Whether few enough squares still matter. */
  public static boolean fits(TicTacToe game) {
    return BitPosition.fits(game);
  }

  /** The verdict on a game that is not over; empty if it does not fit or the budget runs out. */
  public Optional<Verdict> solve(TicTacToe game, Budget budget) {
    return BitPosition.of(game)
        .flatMap(position -> budget.attempt(part -> prove(position, game.toMove(), part)));
  }

  /**
   * A move that is proved not to lose, {@code preferred} if possible. It may miss a win, which
   * makes it easier to find than a verdict. The game must {@link #fits fit}.
   */
  public Optional<Square> safeMove(TicTacToe game, Square preferred, Budget budget) {
    Mark opponent = game.toMove().opponent();
    if (budget
        .share(0.5)
        .attempt(part -> !winsWithin(game.play(preferred), opponent, ANY_DEPTH, part))
        .orElse(false)) {
      return Optional.of(preferred);
    }
    BitPosition position = BitPosition.of(game).orElseThrow();
    return budget
        .attempt(part -> search.holdingMove(position, game.toMove(), ANY_DEPTH, part))
        .filter(hold -> hold != WinSearch.NONE)
        .map(position::square);
  }

  /**
   * Whether {@code attacker} wins by force with at most {@code depth} more moves. The game must
   * {@link #fits fit}, and the call be part of a {@link Budget#attempt}.
   */
  public boolean winsWithin(TicTacToe game, Mark attacker, int depth, Budget budget) {
    budget.spend();
    if (game.isOver()) {
      return game.result().orElseThrow() == Result.winFor(attacker);
    }
    BitPosition position = BitPosition.of(game).orElseThrow();
    return attacker == game.toMove()
        ? search.winningMove(position, attacker, depth, budget) != WinSearch.NONE
        : search.holdingMove(position, game.toMove(), depth, budget) == WinSearch.NONE;
  }

  /** Whether the side that just moved would win if it could move again. See {@link #winsWithin}. */
  public boolean winsIfOpponentPasses(TicTacToe game, Budget budget) {
    return search.winningMove(
            BitPosition.of(game).orElseThrow(), game.toMove().opponent(), ANY_DEPTH, budget)
        != WinSearch.NONE;
  }

  private Verdict prove(BitPosition position, Mark mover, Budget budget) {
    long hold = WinSearch.NONE;
    for (int step = 1; step <= SHORT_WIN + 1; step++) {
      int depth = step <= SHORT_WIN ? step : ANY_DEPTH;
      long win = search.winningMove(position, mover, depth, budget);
      if (win != WinSearch.NONE) {
        return new Verdict(Value.WIN, position.square(win));
      }
      long longerHold = search.holdingMove(position, mover, depth, budget);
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
