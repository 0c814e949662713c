package ttt.ai;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import ttt.ai.engine.Threats;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * What went wrong in a game.
 *
 * @param mistakes in the order played
 * @param unjudged the numbers of the moves that were shown to be neither sound nor mistakes
 */
public record Review(List<Mistake> mistakes, List<Integer> unjudged) {
  public static final Duration USUAL_TIME = Duration.ofSeconds(5);

  /** The rest of the time is for starting and answering. */
  private static final double SHARE_FOR_SEARCH = 0.9;

  /** A review within the usual time. */
  public static Review of(TicTacToe game) {
    return of(
        game, new Solver(new SplittableRandom(0)), Budget.of(USUAL_TIME).share(SHARE_FOR_SEARCH));
  }

  public static Review of(TicTacToe game, Solver solver, Budget budget) {
    var values = new GameValues(game, solver, budget);
    List<Mistake> mistakes = new ArrayList<>();
    List<Integer> unjudged = new ArrayList<>();
    for (int turn = 0; turn < game.moves().size(); turn++) {
      Optional<Mistake> mistake = mistake(values, turn, game.moves().get(turn));
      if (mistake.isPresent()) {
        mistakes.add(mistake.get());
      } else if (!isSound(values, turn, game.moves().get(turn))) {
        unjudged.add(turn + 1);
      }
    }
    return new Review(List.copyOf(mistakes), List.copyOf(unjudged));
  }

  private static Optional<Mistake> mistake(GameValues values, int turn, Square move) {
    TicTacToe position = values.position(turn);
    Value before = values.before(turn);
    Value after = values.after(turn);
    Square better = values.best(turn);
    if (before == Value.LOSS) {
      // Few opponents find a long win, so a threat is worth blocking even in a lost game.
      return Solver.isSmall(position.rules())
          ? Optional.empty()
          : unblocked(position, move, better);
    }
    boolean missedAWin = before == Value.WIN && after != Value.WIN;
    if (better.equals(move) || !(missedAWin || after == Value.LOSS)) {
      return Optional.empty();
    }
    var reasons = new Reasons(position);
    String reason = missedAWin ? reasons.forMissedWin(better) : reasons.forLoss(move);
    return Optional.of(new Mistake(turn + 1, move, better, before, after, reason));
  }

  private static Optional<Mistake> unblocked(TicTacToe lost, Square move, Square best) {
    List<Square> blocks = new Threats(lost).blocks();
    return new Reasons(lost)
        .unanswered(move)
        .map(
            reason ->
                new Mistake(
                    lost.moves().size() + 1,
                    move,
                    blocks.contains(best) ? best : blocks.get(0),
                    Value.LOSS,
                    Value.LOSS,
                    reason));
  }

  private static boolean isSound(GameValues values, int turn, Square move) {
    return (values.before(turn) != Value.UNKNOWN && values.before(turn) == values.after(turn))
        || new LineCounts(values.position(turn)).forcedMove().equals(Optional.of(move));
  }
}
