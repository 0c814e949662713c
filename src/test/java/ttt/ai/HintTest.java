package ttt.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.ai.learning.Model;
import ttt.game.Games;

class HintTest {
  @ParameterizedTest
  @CsvSource({
    "3, 3, a1 a2 b1 b2, wins the game",
    "3, 3, a1 a2 b1, blocks X's win",
    "3, 3, a1, holds the draw",
    "3, 3, b2 b1 a1 c3, makes a fork",
    "15, 5, h8 g8 i8 h9 j8 h7 k8, blocks a four",
    "15, 5, h8 h9 i8 i9 j8, blocks an open three",
    "15, 5, h8 a1 i8 a15 j8 o1, makes an open four"
  })
  void aHintGivesItsReason(int size, int winLength, String moves, String reason) {
    var computers = new Computers(Duration.ofMillis(30), true, new SplittableRandom(1), Model::new);
    assertThat(Hint.of(Games.played(size, winLength, moves), computers).reason()).isEqualTo(reason);
  }
}
