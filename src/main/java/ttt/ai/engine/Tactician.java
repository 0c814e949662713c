package ttt.ai.engine;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Mark;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Judges a position too large to solve: it attacks by threats, else plays the best-looking move
 * that no chain of threats refutes. It gives a value only when it has a proof.
 */
public final class Tactician {
  private static final int MAX_THREES = 6;

  // Fixed amounts of work, which a second allows, so that a seed usually repeats a game.
  private static final long ATTACK_NODES = 30_000;
  private static final long DEFENCE_NODES = 60_000;
  private static final long NODES_PER_DEFENCE = 8_000;

  private final LineCounts board;
  private final ThreatSearch threats;
  private final Mark mover;
  private final int effort;

  /** The effort multiplies the work that is done, time permitting. */
  public Tactician(TicTacToe game, int effort) {
    board = new LineCounts(game);
    threats = new ThreatSearch(board);
    mover = game.toMove();
    this.effort = effort;
  }

  public Verdict judge(RandomGenerator random, Budget budget) {
    Optional<Square> immediate = board.winningSquare(mover);
    if (immediate.isPresent()) {
      return new Verdict(Value.WIN, immediate.get());
    }
    BitSet mustBlock = board.squaresOfLinesNeeding(1, mover.opponent());
    List<Integer> moves =
        mustBlock.isEmpty()
            ? board.rank(square -> board.urgency(square, mover), random)
            : List.of(mustBlock.nextSetBit(0));
    int win = findWin(mover, budget.share(0.4).atMost(effort * ATTACK_NODES)).move();
    if (win != ThreatSearch.NONE) {
      return verdict(Value.WIN, win);
    }
    List<Integer> ranked =
        budget
            .share(0.4)
            .attempt(part -> new Lookahead(board).rank(moves, mover, part))
            .orElse(moves);
    // Once the potential is low enough, keeping it so is a sure defence, and needs no budget.
    Optional<Integer> safe =
        canKeepDangerAway()
            ? ranked.stream().filter(this::leavesNoDanger).findFirst()
            : Optional.empty();
    if (safe.isPresent()) {
      return verdict(board.isHarmless(mover) ? Value.DRAW : Value.UNKNOWN, safe.get());
    }
    return defend(ranked, budget.atMost(effort * DEFENCE_NODES));
  }

  public boolean isProvedDrawn() {
    return board.isHarmless(mover) && canKeepDangerAway();
  }

  private boolean canKeepDangerAway() {
    return leavesNoDanger(
        board.emptySquares().stream()
            .boxed()
            .max(Comparator.comparingDouble(move -> board.potentialThrough(move, mover.opponent())))
            .orElseThrow());
  }

  private boolean leavesNoDanger(int move) {
    return threats.after(move, mover, () -> board.isHarmless(mover.opponent()));
  }

  /**
   * The first move that is not refuted, or else the one whose refutation is deepest. That is also
   * the choice when time runs out, since the moves not yet tried rank lower and mostly lose sooner.
   */
  private Verdict defend(List<Integer> moves, Budget budget) {
    int toughest = moves.get(0);
    int deepest = -1;
    for (int move : moves) {
      Win refutation = findWinAfter(move, mover, budget);
      if (refutation.move() == ThreatSearch.NONE) {
        return budget.isExhausted()
            ? verdict(Value.UNKNOWN, toughest)
            : verdict(
                threats.after(move, mover, () -> winsAfterEveryReply(budget))
                    ? Value.WIN
                    : Value.UNKNOWN,
                move);
      }
      if (refutation.threes() > deepest) {
        toughest = move;
        deepest = refutation.threes();
      }
    }
    return verdict(Value.LOSS, toughest);
  }

  /** A quiet move can be so strong that a chain of threats follows whatever the reply. */
  private boolean winsAfterEveryReply(Budget budget) {
    int[] replies = board.bestFirst(board.emptySquares(), mover.opponent());
    return replies.length > 0
        && board.squaresOfLinesNeeding(1, mover.opponent()).isEmpty()
        && IntStream.of(replies)
            .allMatch(
                reply -> findWinAfter(reply, mover.opponent(), budget).move() != ThreatSearch.NONE);
  }

  /** A win for the other side once {@code side} has made this move. */
  private Win findWinAfter(int move, Mark side, Budget budget) {
    board.place(move, side);
    Win win = findWin(side.opponent(), budget.atMost(effort * NODES_PER_DEFENCE));
    board.takeBack(move, side);
    return win;
  }

  private record Win(int move, int threes) {}

  /** Short wins first, so that each move of a winning chain brings its end nearer. */
  private Win findWin(Mark attacker, Budget budget) {
    var none = new Win(ThreatSearch.NONE, 0);
    return budget
        .attempt(
            part -> {
              for (int threes = 0; threes < MAX_THREES + effort; threes++) {
                int move = threats.winningMove(attacker, threes, part);
                if (move != ThreatSearch.NONE) {
                  return new Win(move, threes);
                }
              }
              return none;
            })
        .orElse(none);
  }

  private Verdict verdict(Value value, int move) {
    return new Verdict(value, board.square(move));
  }
}
