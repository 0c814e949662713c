package ttt.store.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static ttt.store.scores.DataFolder.HISTORY;
import static ttt.store.scores.DataFolder.PLAYERS;

import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.cli.Cli;

class Version1Test {
  private static final DataFolder RELEASED =
      new DataFolder(Path.of("src/test/resources/data-folders/1.0.0"));
  private static final String ALICE = "Alice 2-1-0";

  private DataFolder folder;
  private Cli ttt;

  @BeforeEach
  void copyTheFolder(@TempDir Path path) {
    folder = new DataFolder(path).copyFrom(RELEASED, PLAYERS, HISTORY);
    ttt = folder.ttt();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGameCanBeVoidedWhetherOrNotHistoryWasResaved(boolean resaved) {
    folder.edit(HISTORY, text -> resaved ? DataFolder.resaved(text) : text);
    ttt.run("void --yes pasarjcvk6py").ok();
    assertThat(ttt.scores()).contains("Alice 1-1-0", "Erin 0-0-0");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aResetKeepsItsPlaceInHistory(boolean resaved) {
    folder.edit(HISTORY, text -> resaved ? DataFolder.resaved(text) : text);
    folder.edit(
        PLAYERS,
        text -> text.replace("\"4vjgqx2q7bjg\"", "\"4vjgqx2q7bjg\", \"countsAfter\": 1302"));
    ttt.run("recount --yes").ok();
    assertThat(ttt.scores()).contains("Alice 1-0-0", "Robert 0-1-1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anOldCopyTakesInTheGamesOfBothFormats(boolean resaved) {
    ttt.beat("Alice", "Robert");
    folder.edit(HISTORY, text -> resaved ? DataFolder.resaved(text) : text);
    folder.write(PLAYERS, RELEASED.read("players-2027-01-02-145739.json"));
    assertThat(ttt.scores()).contains("Alice 3-1-0", "Bob 0-1-2");
  }

  @Test
  void anOlderHistoryCanComeAndGoAcrossTheUpgrade() {
    folder.edit(HISTORY, text -> text.lines().limit(2).collect(Collectors.joining("\n", "", "\n")));
    ttt.run("config --size 4").ok();
    assertThat(folder.copyFrom(RELEASED, HISTORY).ttt().scores()).contains(ALICE);
  }

  @Test
  void copiesThatWereUpgradedApartCanBeMerged(@TempDir Path other) {
    DataFolder copy = new DataFolder(other).copyFrom(RELEASED, PLAYERS, HISTORY);
    copy.ttt().beat("Alice", "Erin");
    ttt.beat("Alice", "Erin");
    folder.edit(HISTORY, own -> DataFolder.Merge.SORTED.of(own, copy.read(HISTORY)));
    assertThat(ttt.scores()).contains("Alice 4-1-0", "Erin 0-0-3");
  }

  @Test
  void reorderedLinesAreNotCountedAgain() {
    reverseHistory();
    assertThat(ttt.scores()).contains(ALICE);
  }

  @Test
  void reorderedLinesNameTheRecount() {
    reverseHistory();
    assertThat(ttt.run("leaderboard").err()).contains("ttt recount");
  }

  private void reverseHistory() {
    folder.edit(HISTORY, text -> text.lines().reduce("", (later, line) -> line + "\n" + later));
  }

  @Test
  void readingChangesNoFile() {
    assertThat(ttt.scores()).contains(ALICE);
    assertThat(folder.read(PLAYERS)).isEqualTo(RELEASED.read(PLAYERS));
  }
}
