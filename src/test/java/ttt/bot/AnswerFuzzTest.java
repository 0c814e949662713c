package ttt.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import ttt.Mangler;
import ttt.game.Games;
import ttt.game.Notation;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Whatever a bot answers, it is a legal move or a forfeit. */
class AnswerFuzzTest {
  private final TicTacToe game = Games.played(12, 5, "j9 a10");

  @Test
  void squares() {
    fuzz("j10", text -> Notation.square(text, 12));
  }

  @Test
  void gomocupCoordinates() {
    fuzz("10,9", Gomocup::read);
  }

  private void fuzz(String sample, Function<String, Square> reader) {
    Mangler.fuzz(
        sample,
        new SplittableRandom(1),
        text -> assertThat(game.play(Conversation.legal(text, game, reader)).moves()).hasSize(3));
  }
}
