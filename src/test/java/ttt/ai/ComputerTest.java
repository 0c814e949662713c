package ttt.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.ai.engine.Policy;
import ttt.ai.solver.Budget;
import ttt.game.DrawRule;
import ttt.game.Games;
import ttt.game.Mark;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

class ComputerTest {
  private static final Rules CLASSIC = Rules.of(3, 3);

  private final SplittableRandom random = new SplittableRandom(1);
  private final Computer easy = new EasyComputer(random);
  private final Computer medium = new MediumComputer(random);
  private final Computer tricky = game -> Policy.move(game, random);
  private final Computer hard = new HardComputer(random, () -> Budget.ofNodes(200_000));
  private final Computer hurried = new HardComputer(random, () -> Budget.ofNodes(600));

  @ParameterizedTest
  @EnumSource(Mark.class)
  void hardSurvivesEveryOpposingLine(Mark side) {
    assertThat(canBeBeaten(hard, side, new TicTacToe(CLASSIC))).isFalse();
  }

  @Test
  void hardWinsFastestAndLosesSlowestOnSmallBoards() {
    checkPerfect(Games.everyPosition(CLASSIC).stream());
    for (int winLength : List.of(3, 4)) {
      checkPerfect(
          Stream.generate(
                  () ->
                      Games.playedAtRandom(
                          new TicTacToe(Rules.of(4, winLength)), random.nextInt(7, 11), random))
              .limit(200));
    }
  }

  @Test
  void hardAnswersOppositeCornersWithAnEdgeAndVaries() {
    TicTacToe game = Games.played(3, 3, "c1 b2 a3");
    assertThat(Stream.generate(() -> hard.move(game).toString()).limit(50))
        .containsOnly("a2", "b1", "b3", "c2");
  }

  @Test
  void hardOpensWhereMostRepliesLose() {
    assertThat(Stream.generate(() -> hard.move(new TicTacToe(CLASSIC)).toString()).limit(50))
        .containsOnly("a1", "a3", "c1", "c3");
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 7, 8, 9, 12, 26})
  void hardHoldsWholeLineBoards(int size) {
    Computer holder = new HardComputer(random, () -> Budget.ofNodes(size > 8 ? 0 : 2_000));
    assertThat(play(Rules.of(size, size), medium, holder)).isNotEqualTo(Result.X);
    assertThat(play(Rules.of(size, size), holder, medium)).isNotEqualTo(Result.O);
  }

  @ParameterizedTest
  @CsvSource({
    "h8 a1 i8 a3 j8 a5, g8 k8", // makes an open four
    "h8 a1 i8 a3 j8, g8 k8", // stops an open three
    "h8 g8 i8 a1 j8 a3 k9 a15 k10 o1, k8", // a four and a three at once
    "h8 a1 i8 a2 j8 a3 k8 a4, g8 l8" // wins before it blocks
  })
  void hardPlaysFiveInARow(String moves, String good) {
    assertThat(good.split(" ", -1)).contains(hurried.move(Games.played(15, 5, moves)).toString());
  }

  @Test
  void hardLooksForNoTrapsWhereThereCanBeNone() {
    TicTacToe game = new TicTacToe(Rules.of(26, 26));
    while (!game.isDead()) {
      game = Games.playedAtRandom(game, 1, random);
    }
    Budget budget = Budget.ofNodes(Long.MAX_VALUE);
    new HardComputer(random, () -> budget).move(game);
    assertThat(budget.nodesSpent()).isLessThan(4L * game.legalMoves().size());
  }

  @Test
  void mediumWinsAndBlocksButCanBeForked() {
    assertThat(medium.move(Games.played(3, 3, "a1 a2 b1 b2"))).hasToString("c1");
    assertThat(medium.move(Games.played(3, 3, "a1 a2 b1"))).hasToString("c1");
    assertThat(canBeBeaten(medium, Mark.O, new TicTacToe(CLASSIC))).isTrue();
  }

  @Test
  void eachLevelScoresEightyPercentAgainstTheOneBelow() {
    assertThat(
            List.of(score(medium, easy, 40), score(tricky, medium, 40), score(hurried, tricky, 20)))
        .allMatch(score -> score >= 0.8);
  }

  @Test
  void trickyStopsAnOpenThree() {
    assertThat(
            Stream.generate(() -> tricky.move(Games.played(15, 5, "h8 a1 i8 a3 j8")).toString())
                .limit(20))
        .isSubsetOf("g8", "k8");
  }

  @Test
  void trickyCanBeOutplanned() {
    assertThat(canBeBeaten(tricky, Mark.O, new TicTacToe(CLASSIC))).isTrue();
  }

  @Test
  void hardSpendsNothingOnAForcedMove() {
    Budget budget = Budget.ofNodes(1_000);
    assertThat(
            new HardComputer(random, () -> budget)
                .move(Games.played(15, 5, "h8 g8 i8 a1 j8 a3 k8")))
        .hasToString("l8");
    assertThat(budget.nodesSpent()).isZero();
  }

  @Test
  void levelsAreNamedInAnyCase() {
    assertThat(Level.named("Computer")).isEqualTo(Level.HARD);
    assertThat(Level.named("COMPUTER:EASY")).isEqualTo(Level.EASY);
    assertThatThrownBy(() -> Level.named("computer:evil")).hasMessageContaining("computer:medium");
  }

  private void checkPerfect(Stream<TicTacToe> games) {
    var minimax = new Minimax();
    games
        .filter(game -> !game.isOver())
        .forEach(
            game ->
                assertThat(minimax.score(game, hard.move(game)))
                    .as("%s", game)
                    .isEqualTo(minimax.score(game)));
  }

  static boolean canBeBeaten(Computer computer, Mark side, TicTacToe game) {
    if (game.isOver()) {
      return game.result().orElseThrow() == Result.winFor(side.opponent());
    }
    List<Square> moves = game.toMove() == side ? List.of(computer.move(game)) : game.legalMoves();
    return moves.stream().anyMatch(move -> canBeBeaten(computer, side, game.play(move)));
  }

  private static double score(Computer stronger, Computer weaker, int games) {
    double points = 0;
    for (int game = 0; game < games; game++) {
      Mark side = game % 2 == 0 ? Mark.X : Mark.O;
      Result result =
          side == Mark.X
              ? play(Rules.of(15, 5), stronger, weaker)
              : play(Rules.of(15, 5), weaker, stronger);
      points += result == Result.DRAW ? 0.5 : result == Result.winFor(side) ? 1 : 0;
    }
    return points / games;
  }

  private static Result play(Rules rules, Computer x, Computer o) {
    var game = new TicTacToe(new Rules(rules.size(), rules.winLength(), DrawRule.EARLY));
    while (!game.isOver()) {
      game = game.play((game.toMove() == Mark.X ? x : o).move(game));
    }
    return game.result().orElseThrow();
  }
}
