package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.ai.Level;
import ttt.cli.commands.Exit;
import ttt.terminal.Terminals;

class InputTest {
  @TempDir Path folder;

  private Sandbox.Run ttt(String... args) {
    return new Cli(folder).run(Terminals.NONE, InputStream.nullInputStream(), args);
  }

  private void storeOldNames() throws IOException {
    Files.writeString(
        folder.resolve("players.json"),
        """
        {"players":[{"name":"O'Neil"},{"name":"O’Neil"},{"name":"Computer (easy)"},{"name":"\u3164"}]}
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "O'Neil|O’Neil",
        "O'Neil|O´Neil",
        "O'Neil|o`neil",
        "Alice|Al\u200bice",
        "Alice|Alice\ufe0f",
        "Alice|Ａｌｉｃｅ",
        "Mary Ann|Mary  Ann",
        "Mary Ann|Mary\u00a0Ann",
        "Jo-Jo|Jo–Jo"
      })
  void aLookAlikeIsTaken(String first, String second) {
    ttt("add-player", first).ok();
    assertThat(ttt("add-player", second).err()).contains("already a player");
  }

  @ParameterizedTest
  @CsvSource({
    "\u3164, shows nothing",
    "\u2800\ufe0f, shows nothing",
    "Computer (tricky), the computer",
    "computer easy, the computer",
    "ｃｏｍｐｕｔｅｒ, the computer",
    "Соmрutеr:x, the computer",
    "Empty seat, empty seat",
    "class.CSV, add-player --csv FILE"
  })
  void aMisleadingNameIsRefused(String name, String cause) {
    assertThat(ttt("add-player", name).err()).contains(cause);
  }

  @ParameterizedTest
  @EnumSource
  void noLevelCanBeImitated(Level level) {
    assertThat(ttt("add-player", "Computer (" + level + ")").err()).contains("pass for");
  }

  @ParameterizedTest
  @ValueSource(strings = {"O'Neil", "o’neil", "Computer (easy)", "\u3164"})
  void anOldNameIsFoundByItsSpelling(String name) throws IOException {
    storeOldNames();
    assertThat(
            ttt("play", name, "computer", "--json", "--moves", Cli.X_WINS)
                .json()
                .path("x")
                .asText())
        .isEqualToIgnoringCase(name);
  }

  @Test
  void aSpellingThatFitsSeveralIsRefused() throws IOException {
    storeOldNames();
    assertThat(ttt("history", "O‘Neil").err()).contains("look alike", "O<U+2019>Neil");
    assertThat(ttt("add-player", "O‘Neil").err()).contains("already a player");
  }

  @Test
  void aPlayerMayTakeALookAlikeOfTheirOwnName() {
    ttt("add-player", "O'Neil").ok();
    ttt("rename-player", "O'Neil", "O’Neil").ok();
    assertThat(new Cli(folder).scores()).isEqualTo("O’Neil 0-0-0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "First name,Surname,Class\nAnn,Lee,5B",
        "Name\nAnn",
        "Ann;Lee\nBo;Wu",
        "Ann\tLee\nBo\tWu",
        "Class 5\nAnn,Lee\nBo,Wu"
      })
  void aSheetIsRefusedWithTheCure(String sheet) {
    assertThat(new Cli(folder).run("add-player -", sheet).err())
        .contains("spreadsheet", "add-player --csv FILE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Smith, John\nLee, Ann", "computers\nComputer Club", "a;b\nAnn"})
  void aListOfNamesIsAdded(String names) {
    assertThat(new Cli(folder).run("add-player -", names).ok().lines()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "Jack, Jack Taylor",
    "tay, Jack Taylor",
    "Jakc, Jack Taylor",
    "Mai, Mia",
    "easy, computer:easy",
    "comptuer, computer"
  })
  void suggestsWhatIsNear(String typed, String meant) {
    ttt("add-player", "Xin 王", "Jack Taylor", "Mia").ok();
    assertThat(ttt("history", typed).err()).contains("Did you mean \"" + meant + "\"?");
  }

  @Test
  void suggestsNothingThatIsFar() {
    ttt("add-player", "Xin 王", "Mia").ok();
    assertThat(ttt("history", "Jack").err()).contains("no player").doesNotContain("Xin", "Mia");
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy", "Computer (easy)"})
  void aLevelIsNotOfferedAsANewPlayer(String typed) {
    ttt("add-player", "Mia").ok();
    assertThat(ttt("play", "Mia", typed).err())
        .contains("computer:easy")
        .doesNotContain("add-player");
  }

  @ParameterizedTest
  @ValueSource(strings = {"---/-x-/---", "----X----"})
  void aPositionMayStartWithAHyphen(String position) {
    assertThat(ttt("analyze", position, "--json").json().path("position").asText())
        .isEqualTo("___/_X_/___");
  }

  @Test
  void anUnknownOptionIsNoPosition() {
    assertThat(ttt("analyze", "--jsno").exit()).isEqualTo(Exit.BAD_USAGE);
  }
}
