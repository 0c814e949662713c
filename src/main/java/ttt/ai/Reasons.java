package ttt.ai;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import ttt.ai.engine.Threats;
import ttt.ai.engine.Threats.Kind;
import ttt.ai.solver.Value;
import ttt.game.Mark;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Says in a few words why a move is good or bad. Only five in a row has fours and threes. */
final class Reasons {
  private static final int FIVE_IN_A_ROW = 5;

  private final TicTacToe game;
  private final Threats threats;
  private final Mark mover;
  private final Mark other;
  private final boolean isFiveInARow;

  /** For the moves of a game that is not over. */
  Reasons(TicTacToe game) {
    this.game = game;
    threats = new Threats(game);
    mover = game.toMove();
    other = mover.opponent();
    isFiveInARow = game.rules().winLength() == FIVE_IN_A_ROW;
  }

  /** Why a move is worth playing. Its value is asked for only if the threats do not say. */
  String forMove(Square move, Supplier<Value> value) {
    Kind made = threats.at(move, mover);
    Kind stopped = threats.at(move, other);
    if (made == Kind.WIN) {
      return "wins the game";
    }
    if (stopped == Kind.WIN) {
      return isFiveInARow ? "blocks a four" : "blocks " + other + "'s win";
    }
    if (made == Kind.OPEN_FOUR || made == Kind.DOUBLE_FOUR) {
      return isFiveInARow && made == Kind.OPEN_FOUR ? "makes an open four" : "makes a fork";
    }
    Value proved = value.get();
    if (proved == Value.WIN) {
      return made == Kind.FORK && isFiveInARow ? "makes a fork" : "leads to a forced win";
    }
    if (threats.blocks().contains(move)) {
      return facesOpenThree() ? "blocks an open three" : "stops a fork";
    }
    if (proved != Value.UNKNOWN) {
      return proved == Value.DRAW ? "holds the draw" : "plays on, though best play beats it";
    }
    return guess(made, stopped);
  }

  String forMissedWin(Square better) {
    return (threats.at(better, mover) == Kind.WIN
            ? "missed the win at "
            : "missed a forced win at ")
        + better;
  }

  /** Why a move that is proved to lose does so. */
  String forLoss(Square move) {
    return unanswered(move).orElseGet(() -> allowed(game.play(move)));
  }

  /** The four or open three that a move could have blocked, and neither blocked nor put off. */
  Optional<String> unanswered(Square move) {
    List<Square> blocks = threats.blocks();
    TicTacToe next = game.play(move);
    if (blocks.isEmpty() || blocks.contains(move) || next.isOver()) {
      return Optional.empty();
    }
    if (threats.strongest(other) == Kind.WIN) {
      return Optional.of(
          isFiveInARow ? "did not block a four" : "did not block the win at " + blocks.get(0));
    }
    if (new LineCounts(next).winningSquare(mover).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(facesOpenThree() ? "did not block an open three" : "allows a fork");
  }

  private String allowed(TicTacToe next) {
    var replies = new Threats(next);
    Square reply =
        new LineCounts(next).forcedMove().orElseGet(() -> replies.strongestSquare(other));
    Kind least = isFiveInARow ? Kind.FORK : Kind.DOUBLE_FOUR;
    return replies.at(reply, other).compareTo(least) >= 0 ? "allows a fork" : "allows a forced win";
  }

  private String guess(Kind made, Kind stopped) {
    if (made == Kind.FORK) {
      return "makes two threats";
    }
    if (made == Kind.FOUR) {
      return isFiveInARow ? "makes a four" : "threatens to win";
    }
    if (made == Kind.OPEN_THREE) {
      return isFiveInARow ? "makes an open three" : "threatens a fork";
    }
    return stopped.compareTo(Kind.FORK) >= 0 ? "stops a fork" : "looks strongest, but is a guess";
  }

  private boolean facesOpenThree() {
    return isFiveInARow && threats.strongest(other) == Kind.OPEN_FOUR;
  }
}
