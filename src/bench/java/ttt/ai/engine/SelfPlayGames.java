package ttt.ai.engine;

import java.util.Arrays;
import java.util.SplittableRandom;
import ttt.ai.solver.Budget;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Plays the engine against itself, and notes each position with what the search made of it. */
final class SelfPlayGames {
  static final Rules RULES = Rules.of(15, 5);

  /** Long games are draws, and teach little more. */
  private static final int LONGEST_GAME = 120;

  private static final int TABLE_BITS = 16;

  /** Now and then a move is picked by chance, so that the engine also meets what it would avoid. */
  private static final double CHANCE_MOVES = 0.06;

  private static final int CHANCE_CHOICES = 10;
  private static final int FAIR_SCORE = 350;

  private final Weights weights;
  private final int nodes;

  /**
   * A game from its first stone.
   *
   * @param best the search's choice before each move, or none in the opening
   * @param scores the search's score before each move
   * @param result for X: 1, ½ or 0
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Game(int[] moves, int[] best, int[] scores, double result) {}

  SelfPlayGames(Weights weights, int nodes) {
    this.weights = weights;
    this.nodes = nodes;
  }

  Game play(long seed) {
    var random = new SplittableRandom(seed);
    var engine = new Engine(weights, TABLE_BITS, false);
    TicTacToe game = opening(engine, random, FAIR_SCORE);
    int[] best = new int[LONGEST_GAME];
    int[] scores = new int[LONGEST_GAME];
    Arrays.fill(best, PatternBoard.NONE);
    while (!game.isOver() && game.moves().size() < LONGEST_GAME) {
      Line line = search(engine, game, random);
      best[game.moves().size()] = PatternBoard.index(line.move());
      scores[game.moves().size()] = line.score();
      boolean byChance = !Search.isDecisive(line.score()) && random.nextDouble() < CHANCE_MOVES;
      game = game.play(byChance ? plausibleMove(game, line.move(), random) : line.move());
    }
    Result result = game.result().orElse(Result.DRAW);
    return new Game(
        game.moves().stream().mapToInt(PatternBoard::index).toArray(),
        best,
        scores,
        result == Result.DRAW ? 0.5 : result == Result.X ? 1 : 0);
  }

  /** A few stones somewhere on the board, from which neither side is thought to be far ahead. */
  TicTacToe opening(Engine engine, SplittableRandom random, int fairScore) {
    while (true) {
      var game = new TicTacToe(RULES);
      int spread = random.nextInt(2, 6);
      int column = random.nextInt(2, RULES.size() - 2);
      int row = random.nextInt(2, RULES.size() - 2);
      for (int stones = random.nextInt(2, 8); game.moves().size() < stones; ) {
        var square =
            new Square(
                column + random.nextInt(-spread, spread + 1),
                row + random.nextInt(-spread, spread + 1));
        game =
            square.isOn(RULES.size()) && game.board().at(square) == null ? game.play(square) : game;
      }
      if (Math.abs(search(engine, game, random).score()) <= fairScore) {
        return game;
      }
    }
  }

  private Line search(Engine engine, TicTacToe game, SplittableRandom random) {
    return engine.best(game, any -> true, Budget.ofNodes(nodes / 8), random);
  }

  private Square plausibleMove(TicTacToe game, Square best, SplittableRandom random) {
    var board = PatternBoard.of(game);
    int[] list = new int[RULES.squareCount()];
    int end =
        board.threats(board.side() ^ 1, Patterns.FIVE) > 0
            ? 0
            : new MoveGenerator(board, weights).list(list, 0, 2);
    Arrays.sort(list, 0, end);
    return end == 0
        ? best
        : PatternBoard.square(
            MoveGenerator.square(list[end - 1 - random.nextInt(Math.min(end, CHANCE_CHOICES))]));
  }
}
