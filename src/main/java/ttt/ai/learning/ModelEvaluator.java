package ttt.ai.learning;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import ttt.game.Mark;

/** Tests a model. It only reads, so the learner gains nothing from it. */
final class ModelEvaluator {
  private static final int SAMPLE_GAMES = 400;

  private final Model model;
  private final TrainingBoard board;
  private final BitSet passed;

  ModelEvaluator(Model model) {
    this.model = model;
    this.board = new TrainingBoard(model.rules());
    this.passed = new BitSet(model.codeCount());
  }

  /** Whether the learner has found that X wins by force, so that no O can be unbeatable. */
  boolean claimsWinAsX() {
    return Model.value(model.entry(0)) < 0;
  }

  /**
   * Tries every opposing line against every move that the learner might choose, and returns one
   * that beats it.
   */
  Optional<Training.Defeat> findDefeat() {
    for (Mark learner : claimsWinAsX() ? List.of(Mark.X) : List.of(Mark.O, Mark.X)) {
      board.restart();
      passed.clear();
      if (!survives(learner, claimsWinAsX())) {
        return Optional.of(new Training.Defeat(learner, board.moves(model.rules().size())));
      }
    }
    return Optional.empty();
  }

  /** The share of games that the learner loses to a random player, taking each side in turn. */
  double lossRate(RandomGenerator random) {
    int losses = 0;
    for (int game = 0; game < SAMPLE_GAMES; game++) {
      Mark learner = game % 2 == 0 ? Mark.X : Mark.O;
      for (board.restart(); !board.isOver(); ) {
        board.play(
            TrainingBoard.pick(
                board.toMove() == learner ? model.bestMoves(board) : board.legalMoves(), random));
      }
      losses += board.isWon() && board.toMove() == learner ? 1 : 0;
    }
    return (double) losses / SAMPLE_GAMES;
  }

  /** The share of the positions in random games that lie at or beyond a settled one. */
  double settledShare(RandomGenerator random) {
    int positions = 0;
    int settled = 0;
    for (int game = 0; game < SAMPLE_GAMES; game++) {
      boolean known = false;
      for (board.restart();
          !board.isOver();
          board.play(TrainingBoard.pick(board.legalMoves(), random))) {
        known = known || Model.isSettled(model.entry(board.code()));
        positions++;
        settled += known ? 1 : 0;
      }
    }
    return (double) settled / positions;
  }

  /** On failure, leaves the board at the end of the game that shows it. */
  private boolean survives(Mark learner, boolean mustWin) {
    if (board.isOver()) {
      return board.isWon() ? board.toMove() != learner : !mustWin;
    }
    int code = board.code();
    if (passed.get(code)) {
      return true;
    }
    for (int rest = board.toMove() == learner ? model.bestMoves(board) : board.legalMoves();
        rest != 0;
        rest &= rest - 1) {
      board.play(Integer.numberOfTrailingZeros(rest));
      if (!survives(learner, mustWin)) {
        return false;
      }
      board.undo();
    }
    passed.set(code);
    return true;
  }
}
