package ttt.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.game.Games;
import ttt.game.Mark;
import ttt.match.MatchState;
import ttt.match.Stakes;

class CommentaryTest {
  private static final MatchState DRAWN = States.after("b2 a1 a2 c2 b1 b3 c1 a3 c3");

  @Test
  void aWinNamesTheWinnerAndTheLine() {
    assertThat(Commentary.ending(States.after(States.X_WINS)))
        .startsWith("Congratulations, Ann!")
        .contains("a1", "b1", "c1");
  }

  @Test
  void aResignationNamesWhoResigned() {
    assertThat(Commentary.ending(States.after("b2").resign(Mark.X)))
        .isEqualTo("Ann resigned. Congratulations, Bob!");
  }

  @Test
  void aForfeitNamesWhoLeft() {
    assertThat(Commentary.ending(States.after("b2").forfeit(Mark.O, null)))
        .isEqualTo("Bob left the game. Congratulations, Ann!");
  }

  @Test
  void aDrawCongratulatesBoth() {
    assertThat(Commentary.ending(DRAWN)).endsWith("Congratulations to both, Ann and Bob!");
  }

  @Test
  void anEndWithNoOutcomeWasCalledOff() {
    assertThat(Commentary.ending(States.empty(3))).isEqualTo("The game was called off.");
  }

  @Test
  void theResultOfAWinIsTheWinner() {
    assertThat(Commentary.result(States.after(States.X_WINS))).isEqualTo("Winner: Ann");
  }

  @Test
  void theResultOfADrawIsOneWord() {
    assertThat(Commentary.result(DRAWN)).isEqualTo("Draw");
  }

  @Test
  void theLastMoveNamesWhoMadeIt() {
    assertThat(Commentary.lastMove(States.SEATS, Games.played(3, 3, "b2 a1")))
        .contains("Bob (O) played a1.");
  }

  @ParameterizedTest
  @CsvSource({
    "COUNTED, counts for the leaderboard",
    "FRIENDLY, two named players",
    "PRACTICE, stays out of history"
  })
  void theOpeningStatesTheStakes(Stakes stakes, String words) {
    assertThat(Commentary.opening(States.of(Games.played(3, 3, "b2"), stakes)))
        .last()
        .asString()
        .contains(words);
  }
}
