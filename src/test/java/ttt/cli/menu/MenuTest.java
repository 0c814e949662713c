package ttt.cli.menu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.acceptance.Sandbox;
import ttt.cli.Cli;
import ttt.terminal.Terminals;

class MenuTest {
  @TempDir Path folder;
  private Cli ttt;

  @BeforeEach
  void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Alice Bob").ok();
  }

  /** The answers are separated by spaces. */
  private Sandbox.Run menu(String answers) {
    return ttt.run("menu", answers.replace(' ', '\n') + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 1 Bob a1 a2 b1 b2 c1|Winner: Alice",
        "2 4 5|4×4 board",
        "2 8 y 9 3 5|8×8 board: 3 in a row",
        "9 3 9 line|the whole line",
        "3 --help|Added --help.",
        "3 -|Added -.",
        "4|Bob",
        "7 1 a1 quit 8 resign|Winner: Player 1",
        "10 2 Rob|Renamed Bob to Rob.",
        "11 Bob yes|Removed Bob.",
        "12|Alice (X)",
        "13 1 2|Head to head: Alice 1, Bob 0",
        "14 1|Move 5 of 5",
        "15 1 y|Voided game",
        "6 y|Reset the scores of all players.",
        "16|proved unbeatable",
        "18 Alice|As X"
      })
  void anItemDoesItsJob(String answers, String output) {
    ttt.beat("Alice", "Bob");
    assertThat(menu(answers).ok()).contains(output);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "banana|not on the menu",
        "99|not on the menu",
        "3 alice|already a player",
        "3 class.csv|looks like a file",
        "2 huge|not a number",
        "2 99|from 3 to 26",
        "9 --json|a number or line",
        "1 Nobody Bob|no player",
        "6 n|Nothing was changed"
      })
  void aRefusalIsExplainedAndTheMenuGoesOn(String answers, String cause) {
    Sandbox.Run menu = menu(answers + " 3 Carol");
    assertThat(menu.err()).contains(cause);
    assertThat(menu.ok()).contains("Added Carol.");
  }

  @Test
  void theMenuOutlivesAVeryLongLine() {
    assertThat(menu("x".repeat(9_999) + " 3 Carol").ok()).contains("Added Carol.");
  }

  @Test
  void theMenuOutlivesADamagedFile() throws IOException {
    Files.writeString(folder.resolve("players.json"), "oops");
    Sandbox.Run menu = menu("4 banana");
    assertThat(menu.err()).contains("players.json", "not on the menu");
  }

  @Test
  void anEmptyAnswerGoesBack() {
    assertThat(menu("1  3 Carol").ok()).contains("Added Carol.");
  }

  @Test
  void nothingIsReadAfterExit() {
    assertThat(menu("0 3 Never").ok()).doesNotContain("Added");
  }

  @Test
  void atATerminalTheMenuAsksAgainAfterAMistypedName() {
    String input = "1\nAlise\nn\nAlice\nCarol\ny\nresign\n10\nBobb\nBob\nRob\n";
    Sandbox.Run menu =
        ttt.run(
            new Terminals(true, false, false),
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            "menu");
    assertThat(menu.err())
        .contains("Did you mean \"Alice\"?", "Did you mean \"Bob\"?")
        .doesNotContain("ttt add-player");
    assertThat(ttt.scores()).isEqualTo("Carol 1-0-0, Alice 0-0-1, Rob 0-0-0");
  }

  @Test
  void theMenuSaysWhenThereAreTooFewPlayers() {
    assertThat(new Cli(folder.resolve("new")).run("menu", "1\n").err())
        .contains("at least two players");
  }

  @Test
  void aResultCanBeRecorded() {
    menu("19 Alice Bob 2").ok();
    assertThat(ttt.scores()).isEqualTo("Bob 1-0-0, Alice 0-0-1");
  }
}
