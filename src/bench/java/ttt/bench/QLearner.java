package ttt.bench;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import ttt.game.Mark;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Textbook Q-learning by self-play on 3×3: a table, ε-greedy moves, one update a move, no symmetry.
 */
final class QLearner {

  private static final int GAMES_BETWEEN_PROOFS = 250;

  private final TicTacToe start = new TicTacToe(Rules.of(3, 3));
  private final Map<String, double[]> table = new HashMap<>();
  private final RandomGenerator random;
  private final double epsilon;

  QLearner(double epsilon, RandomGenerator random) {
    this.epsilon = epsilon;
    this.random = random;
  }

  int gamesUntilUnbeatable(int limit) {
    int games = 0;
    while (games < limit
        && !(survives(start, Mark.O, new HashSet<>())
            && survives(start, Mark.X, new HashSet<>()))) {
      for (int i = 0; i < GAMES_BETWEEN_PROOFS; i++, games++) {
        playGame();
      }
    }
    return games;
  }

  private void playGame() {
    for (TicTacToe game = start; !game.isOver(); ) {
      List<Square> choices = random.nextDouble() < epsilon ? game.legalMoves() : bestMoves(game);
      Square move = choices.get(random.nextInt(choices.size()));
      TicTacToe next = game.play(move);
      // The game is deterministic, so the best learning rate is 1.
      values(game)[move.index(3)] =
          next.isOver() ? (next.winningLine().isEmpty() ? 0 : 1) : -bestValue(next);
      game = next;
    }
  }

  private boolean survives(TicTacToe game, Mark learner, Set<String> seen) {
    if (game.isOver()) {
      return game.result().orElseThrow() != Result.winFor(learner.opponent());
    }
    return !seen.add(game.toString())
        || (game.toMove() == learner ? bestMoves(game) : game.legalMoves())
            .stream().allMatch(move -> survives(game.play(move), learner, seen));
  }

  private List<Square> bestMoves(TicTacToe game) {
    double best = bestValue(game);
    double[] values = values(game);
    return game.legalMoves().stream().filter(move -> values[move.index(3)] == best).toList();
  }

  private double bestValue(TicTacToe game) {
    double[] values = values(game);
    return game.legalMoves().stream()
        .mapToDouble(move -> values[move.index(3)])
        .max()
        .orElseThrow();
  }

  private double[] values(TicTacToe game) {
    return table.computeIfAbsent(game.toString(), position -> new double[9]);
  }
}
