package ttt.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.cli.Cli;
import ttt.terminal.Terminals;

/** Plays bots that are shell scripts. */
class BotTest {
  /** Sets $slot to the first empty square of the game object in $game. */
  private static final String PICK =
      "p=${game#*'\"position\":\"'}; p=$(echo \"${p%%_*}\" | tr -d /); slot=$((${#p} + 1))";

  private static final String IF_DUE =
      "case $game in *'\"result\":null'*) " + PICK + "; %s;; *) %s;; esac";

  @TempDir Path folder;

  private static String bot(String onTurn, String atEnd) {
    return "while read -r game; do " + IF_DUE.formatted(onTurn, atEnd) + "; done";
  }

  private Sandbox.Run match(String option, String script, String... more) {
    List<String> words =
        new ArrayList<>(
            List.of(
                "match",
                "bot",
                "computer",
                "--json",
                "--seed",
                "1",
                option,
                "bot=cd " + folder + "; echo >> starts; " + script));
    words.addAll(List.of(more));
    return new Cli(folder)
        .run(Terminals.NONE, InputStream.nullInputStream(), words.toArray(String[]::new));
  }

  private List<String> reasons(String script, String... more) {
    return match("--bot", script, more)
        .ok()
        .lines()
        .flatMap(line -> Sandbox.parse(line).findValuesAsText("reason").stream())
        .toList();
  }

  private int starts() throws IOException {
    return Files.readAllLines(folder.resolve("starts")).size();
  }

  @Test
  void oneProcessPlaysEveryGameAndHearsEachEnd() throws IOException {
    assertThat(reasons(bot("echo $slot", "echo >> ends"), "--games", "5", "--think", "30"))
        .isEmpty();
    assertThat(starts()).isOne();
    assertThat(folder.resolve("ends")).content().hasLineCount(5);
  }

  @Test
  void aBotThatEndsWithItsGameIsStartedAgainAndForfeitsNothing() {
    assertThat(reasons(bot("echo $slot", "exit"), "--games", "4", "--think", "30")).isEmpty();
  }

  @Test
  void aSecondAnswerInTheSameBreathIsDropped() {
    assertThat(reasons(bot("printf '%s\\nz9\\n' $slot", ":"), "--games", "4", "--think", "30"))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exit 3|30|exited with code 3",
        "echo nonsense|30|\"nonsense\" is not a square",
        "echo 1|30|already taken",
        "cat /dev/zero|30|is not a square",
        "sleep 60 & exit 3|0.5|exited with code 3",
        "sleep 60|0.05|--think"
      })
  void aBotThatFailsForfeitsWithTheReasonAndIsStartedAgain(
      String secondMove, String think, String reason) throws IOException {
    assertThat(
            reasons(
                bot(
                    "if [ \"$moved\" ]; then " + secondMove + "; else moved=1; echo $slot; fi",
                    ":"),
                "--think",
                think))
        .hasSize(2)
        .first()
        .asString()
        .contains(reason);
    assertThat(starts()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "50"})
  void aBotThatNeverMovesStopsTheMatch(String games) {
    Sandbox.Run stopped = match("--bot", "yes", "--games", games);
    assertThat(stopped.exit()).isEqualTo(4);
    assertThat(stopped.err()).contains("never gave a legal move", "\"y\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep 600", "$(command -v setsid) sleep 600"})
  void noChildOutlivesTheMatch(String command) throws IOException {
    reasons(command + " & echo $! > child; " + bot("echo $slot", ":"), "--think", "30");
    long child = Long.parseLong(Files.readString(folder.resolve("child")).strip());
    // An orphan that nobody has reaped yet has no command.
    assertThat(ProcessHandle.of(child).flatMap(process -> process.info().command())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"START", "TURN"})
  void aGomocupEngineThatMishearsACommandIsAskedAgain(String command) {
    String engine =
        "while read -r line; do case $erred$line in "
            + command
            + "*) erred=1; echo ERROR what;; *START*) echo OK;; *BEGIN*) echo 0,0;;"
            + " *DONE*|*TURN*) echo heard;; esac; done";
    assertThat(match("--gomocup", engine, "--games", "1", "--size", "5", "--think", "0.5").ok())
        .contains("heard");
  }

  @Test
  void aGomocupEngineGetsTheOpeningAsABoardAndThenTurns() throws IOException {
    Path opening = Files.writeString(folder.resolve("opening"), "a1 c2");
    String engine =
        " while read -r line; do echo \"$line\" >> heard; case $line in START*) echo banner; echo OK;; DONE*) echo MESSAGE hi; echo SUGGEST 4,4;; PLAY*) echo 4,4;; TURN*) echo oops;; esac; done";
    assertThat(
            match(
                    "--gomocup",
                    engine,
                    "--games",
                    "1",
                    "--size",
                    "5",
                    "--think",
                    "30",
                    "--openings",
                    opening.toString())
                .ok())
        .contains(
            "\"moves\":[\"a1\",\"c2\",\"e5\",", "\"winLength\":5", "It answered \\\"oops\\\"");
    assertThat(folder.resolve("heard"))
        .content()
        .startsWith("START 5\r\n")
        .contains(
            "INFO timeout_turn 30000\r\n", "BOARD\r\n0,0,1\r\n2,1,2\r\nDONE\r\nPLAY 4,4\r\nTURN ");
  }
}
