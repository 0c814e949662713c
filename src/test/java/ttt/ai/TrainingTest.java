package ttt.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.ai.learning.Model;
import ttt.ai.learning.Training;
import ttt.ai.solver.Budget;
import ttt.game.Mark;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.TicTacToe;

class TrainingTest {
  private static final Rules CLASSIC = Rules.of(3, 3);

  private static Training.Report train(Model model, long games, long seed) {
    return Training.run(model, games, new SplittableRandom(seed), () -> false, checkpoint -> {});
  }

  @Property(seed = "1", tries = 20)
  void becomesUnbeatableOnTheClassicBoardWithinAThousandGames(@ForAll long seed) {
    var model = new Model(CLASSIC);
    Training.Report report = train(model, 1_000, seed);
    assertThat(report.defeat()).isNull();
    assertThat(report.curve().get(0).lossRate()).isGreaterThan(0.3);
    assertThat(report.curve().get(report.curve().size() - 1).lossRate()).isZero();
    for (Mark side : Mark.values()) {
      assertThat(
              ComputerTest.canBeBeaten(
                  new TrainedComputer(model, new SplittableRandom(seed)),
                  side,
                  new TicTacToe(CLASSIC)))
          .isFalse();
    }
  }

  @Test
  void aHalfTrainedModelIsShownAGameThatItLoses() {
    var model = new Model(CLASSIC);
    Training.Defeat defeat = train(model, 35, 1).defeat();
    assertThat(model.games()).isEqualTo(35);
    assertThat(TicTacToe.of(CLASSIC, defeat.moves()).result())
        .contains(Result.winFor(defeat.side().opponent()));
  }

  @Test
  void aSeedRepeatsARunAndAPackedModelGoesOnLearning() {
    var first = new Model(CLASSIC);
    var second = new Model(CLASSIC);
    train(first, 100, 7);
    train(second, 100, 7);
    assertThat(second.pack()).isEqualTo(first.pack());
    Model resumed = Model.unpack(CLASSIC, first.games(), first.pack());
    assertThat(train(resumed, 1_000, 8).defeat()).isNull();
    assertThat(resumed.games()).isGreaterThan(100);
  }

  @ParameterizedTest
  @CsvSource({"3, true", "4, false"})
  void learnsFourByFour(int winLength, boolean winsAsX) {
    Rules rules = Rules.of(4, winLength);
    var model = new Model(rules);
    Training.Report report = train(model, 1_500_000, 1);
    assertThat(report.defeat()).isNull();
    assertThat(report.winsAsX()).isEqualTo(winsAsX);
    var random = new SplittableRandom(1);
    Computer hard = new HardComputer(random, () -> Budget.ofNodes(200_000));
    var game = new TicTacToe(rules);
    while (!game.isOver()) {
      game =
          game.play(
              (game.toMove() == Mark.X ? new TrainedComputer(model, random) : hard).move(game));
    }
    assertThat(game.result()).contains(winsAsX ? Result.X : Result.DRAW);
  }

  @Test
  void refusesALargerBoard() {
    assertThatThrownBy(() -> new Model(Rules.of(5, 5))).hasMessageContaining("computer:hard");
  }
}
