package ttt.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.ai.Computers;
import ttt.ai.Level;
import ttt.ai.learning.Model;

class GomocupEngineTest {
  private final List<Duration> allowed = new ArrayList<>();

  /** The answers to lines that have semicolons between them. */
  private List<String> talk(String lines) {
    var computers = new Computers(Computers.DEFAULT_THINK, new SplittableRandom(1), Model::new);
    var engine =
        new GomocupEngine(
            (rules, time) ->
                game -> {
                  allowed.add(time.get());
                  return computers.create(Level.MEDIUM, rules).move(game);
                },
            Computers.DEFAULT_THINK,
            "9");
    return Stream.of(lines.split(";", -1)).flatMap(line -> engine.answer(line).stream()).toList();
  }

  @Test
  void takesABoardInAnyOrder() {
    assertThat(talk("START 15;BOARD;0,1,1;0,2,1;0,0,2;0,3,1;0,4,1;9,9,2;9,11,2;12,12,2;5,5,2;DONE"))
        .containsExactly("OK", "0,5");
  }

  @Test
  void aSquareThatWasTakenBackCanBePlayedAgain() {
    assertThat(talk("start 9;PLAY 1,1;TAKEBACK 1,1;TURN 1,1").get(3)).matches("\\d,\\d");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "START 4",
        "START 27",
        "RECTSTART 15,20",
        "BEGIN",
        "START 15;INFO rule 1;BEGIN",
        "INFO rule 4;START 15;TURN 1,1",
        "START 15;TURN 15,0",
        "START 15;BOARD;1,1,3;DONE",
        "START 15;BOARD;1,1,1;DONE",
        "START 15;SWAP2BOARD;DONE"
      })
  void whatItCannotPlayIsAnError(String lines) {
    assertThat(talk(lines)).last().asString().startsWith("ERROR ");
  }

  @Test
  void anUnknownCommandIsAnsweredButAnUnknownInfoIsNot() {
    assertThat(talk("INFO colour red;DANCE;;ABOUT"))
        .containsExactly("UNKNOWN There is no command \"dance\".", "name=\"ttt\", version=\"9\"");
  }

  @ParameterizedTest
  @CsvSource({
    "INFO timeout_turn 500, 480",
    "INFO timeout_turn 0, 1",
    "INFO time_left 1500, 80",
    "INFO timeout_match 0;INFO time_left 0, 980"
  })
  void keepsWithinTheManagersLimits(String limits, long millis) {
    talk("START 15;" + limits + ";BEGIN");
    assertThat(allowed).containsExactly(Duration.ofMillis(millis));
  }
}
