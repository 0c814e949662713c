package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.cli.commands.Exit;

class CommandsTest extends WithPlayers {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "play --seed x|not a whole number",
        "play --think x|not a number",
        "config --data-dir=|--data-dir needs",
        "train --size 2|from 3 to 4",
        "rules x|Unexpected argument",
        "play --draw soon|is not full or early",
        "play --size 99999999999|out of range",
        "play --size|Missing a value for --size",
        "play --size --json|Missing a value for --size",
        "play --json=x|not true or false",
        "play --jsno|Unknown option",
        "play A B C|at most two",
        "rename-player|Missing OLD",
        "add-player|Missing NAME",
        "completion tcsh|not bash or zsh or fish",
        "serve --limit games|NAME=N",
        "nonsense|Unknown command",
        "help nonsense|Unknown command",
        "help leaderbord|Did you mean leaderboard?",
        "play --win-length all|a number or line",
        "remove-player Carol|ttt leaderboard --all",
        "invite Carol|ttt add-player Carol"
      })
  void badUsageIsPutInPlainWords(String line, String words) {
    assertThat(ttt.run(line).err()).contains(words).doesNotContain("java", "index");
  }

  @ParameterizedTest
  @CsvSource({
    "help, --help",
    "help play, play --help",
    "--data-dir d help play, play --help",
    "help --data-dir=d add-player, add-player --help"
  })
  void helpAlsoWorksAsAWord(String word, String option) {
    assertThat(ttt.run(word).ok()).isEqualTo(ttt.run(option).ok());
  }

  @Test
  void helpForAnUnknownCommandIsBadUsage() {
    assertThat(ttt.run("help nonsense").exit()).isEqualTo(Exit.BAD_USAGE);
  }

  @Test
  void aFolderMayBeNamedLikeACommand() {
    assertThat(ttt.run("--data-dir play config --json").json().path("dataDir").asText())
        .endsWith("play");
  }

  @Test
  void theHelpListsTheMainCommandsFirst() {
    assertThat(ttt.run("--help").ok())
        .containsSubsequence(
            "Main commands:",
            "  play ",
            "  add-player ",
            "  leaderboard ",
            "  reset ",
            "  rules ",
            "  config ",
            "Running a club:");
  }

  @Test
  void theHelpFitsEightyColumns() {
    assertThat(ttt.run("--help").ok().lines()).allMatch(line -> line.length() < 80);
  }

  @Test
  void everyListedCommandHasHelpWithExamples() {
    assertThat(ttt.run("complete ttt\t").ok().lines())
        .isNotEmpty()
        .allSatisfy(
            name ->
                assertThat(ttt.run(name + " --help").ok())
                    .contains("Examples:", "--data-dir", "ttt " + name));
  }
}
