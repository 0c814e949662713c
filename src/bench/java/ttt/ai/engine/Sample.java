package ttt.ai.engine;

import java.util.ArrayList;
import java.util.List;
import ttt.ai.solver.Budget;

/**
 * A position to learn from.
 *
 * @param features each a pattern's code and role, as {@code 2 * code + role}, and then its count
 * @param target the points that the side to move can expect, or NaN if the search never asks
 * @param moves for each candidate its four policy features, the search's choice first
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are held, and none is compared.
record Sample(char[] features, float target, char[] moves) {
  static final int MOVE_FEATURES = 4;

  /** The target is this much the game's result, and otherwise the search's score. */
  static List<Sample> of(SelfPlayGames.Game game, Weights weights, double shareOfResult) {
    List<Sample> samples = new ArrayList<>();
    var board = new PatternBoard(SelfPlayGames.RULES);
    var generator = new MoveGenerator(board, weights);
    for (int turn = 0; turn < game.moves().length; board.play(game.moves()[turn++])) {
      if (game.best()[turn] == PatternBoard.NONE
          || board.forcedEnd() != 0
          || board.threats(board.side() ^ 1, Patterns.FIVE) > 0) {
        continue;
      }
      int score = game.scores()[turn];
      char[] moves = moves(board, generator, game.best()[turn]);
      double result = board.side() == 0 ? game.result() : 1 - game.result();
      double share =
          moves.length <= MOVE_FEATURES ? 1 : Search.isDecisive(score) ? 0 : shareOfResult;
      double target =
          share * result + (1 - share) / (1 + Math.exp(-(double) score / Evaluator.SCORE_UNIT));
      boolean byFours =
          score > 0
              && Search.isDecisive(score)
              && new Search(board, weights, new SearchTable(2), Budget.ofNodes(Long.MAX_VALUE), 0)
                  .winsByFours();
      samples.add(
          new Sample(
              features(board),
              byFours ? Float.NaN : (float) target,
              byFours || (score < 0 && Search.isDecisive(score)) ? new char[0] : moves));
    }
    return samples;
  }

  private static char[] features(PatternBoard board) {
    int[] counts = new int[2 * Patterns.CODES];
    board.forEachSquare(
        square -> {
          counts[2 * Patterns.code(board.pattern(square, board.side()))]++;
          counts[2 * Patterns.code(board.pattern(square, board.side() ^ 1)) + 1]++;
        });
    var features = new StringBuilder();
    for (int feature = 0; feature < counts.length; feature++) {
      if (counts[feature] > 0 && Trainer.isEvaluated(feature / 2)) {
        features.append((char) feature).append((char) counts[feature]);
      }
    }
    return features.toString().toCharArray();
  }

  private static char[] moves(PatternBoard board, MoveGenerator generator, int best) {
    int[] list = new int[SelfPlayGames.RULES.squareCount()];
    var moves = new StringBuilder();
    for (int at = 0, end = generator.list(list, 0, 2); at < end; at++) {
      int square = MoveGenerator.square(list[at]);
      char[] features = {
        (char) (2 * Patterns.code(board.pattern(square, board.side()))),
        (char) (2 * Patterns.code(board.pattern(square, board.side() ^ 1)) + 1),
        (char) (2 * Patterns.CODES + 2 * Weights.offset(square, board.moveAgo(1))),
        (char) (2 * Patterns.CODES + 2 * Weights.offset(square, board.moveAgo(2)) + 1)
      };
      moves.insert(square == best ? 0 : moves.length(), features);
    }
    return moves.toString().toCharArray();
  }
}
