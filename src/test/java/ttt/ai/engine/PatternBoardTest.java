package ttt.ai.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.game.Games;
import ttt.game.Notation;
import ttt.game.Rules;
import ttt.game.TicTacToe;

class PatternBoardTest {
  private static TicTacToe crowded(int size, long seed) {
    var random = new SplittableRandom(seed);
    Rules rules =
        Rules.of(size, random.nextInt(3, random.nextBoolean() ? Math.min(size, 6) + 1 : size + 1));
    TicTacToe game =
        Games.playedAtRandom(new TicTacToe(rules), random.nextInt(size * size), random);
    return game.isOver() ? game.rewoundTo(game.moves().size() - 1) : game;
  }

  private static List<Integer> patterns(PatternBoard board) {
    List<Integer> all = new ArrayList<>();
    board.forEachSquare(
        square -> all.addAll(List.of(board.pattern(square, 0), board.pattern(square, 1))));
    return all;
  }

  @Property(seed = "1", tries = 150)
  void aFiveIsJustAMoveThatWins(@ForAll @IntRange(min = 3, max = 26) int size, @ForAll long seed) {
    TicTacToe game = crowded(size, seed);
    var board = PatternBoard.of(game);
    assertThat(game.legalMoves())
        .allMatch(
            move ->
                (board.threat(PatternBoard.index(move), board.side()) == Patterns.FIVE)
                    == !game.play(move).winningLine().isEmpty());
  }

  @Property(seed = "1", tries = 100)
  void takingMovesBackRestoresEveryPattern(
      @ForAll @IntRange(min = 3, max = 26) int size, @ForAll long seed) {
    TicTacToe game = crowded(size, seed);
    var board = PatternBoard.of(game);
    int kept = game.moves().size() / 2;
    while (board.count() > kept) {
      board.undo();
    }
    assertThat(patterns(board)).isEqualTo(patterns(PatternBoard.of(game.rewoundTo(kept))));
  }

  @Property(seed = "1", tries = 100)
  void anEvaluationThatFollowedTheMovesEqualsAFreshOne(
      @ForAll @IntRange(min = 3, max = 15) int size, @ForAll long seed) {
    TicTacToe game = crowded(size, seed);
    int start = Math.max(0, game.moves().size() - 20);
    var board = PatternBoard.of(game.rewoundTo(start));
    var following = new Evaluator(board, Weights.tuned());
    game.moves().stream().skip(start).forEach(move -> board.play(PatternBoard.index(move)));
    assertThat(following.evaluate()).isEqualTo(new Evaluator(board, Weights.tuned()).evaluate());
  }

  @ParameterizedTest
  @CsvSource({
    "h8 a1 i8 a3 j8 a5, k8, 5",
    "h8 g8 i8 a3 j8 a5, k8, 2",
    "h8 a1 i8 a3 j9 a5 j10 a7, j8, 1",
    "h8 g8 i8 a1 j8 a3 k9 a15 k10 o1, k8, 4"
  })
  void knowsTheThreatsOfFiveInARow(String moves, String square, int threat) {
    assertThat(
            PatternBoard.of(Games.played(15, 5, moves))
                .threat(PatternBoard.index(Notation.square(square, 15)), 0))
        .isEqualTo(threat);
  }
}
