package ttt.store.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static ttt.store.scores.DataFolder.HISTORY;
import static ttt.store.scores.DataFolder.PLAYERS;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.cli.Cli;

/** What copying, restoring, merging and re-saving the two files does to the scores. */
class MovedFilesTest {
  private DataFolder first;
  private DataFolder second;
  private Cli ttt;

  @BeforeEach
  void copyAFolder(@TempDir Path root) {
    first = new DataFolder(root.resolve("first"));
    ttt = first.ttt();
    ttt.run("add-player A B").ok();
    second = new DataFolder(root.resolve("second")).copyFrom(first, PLAYERS, HISTORY);
  }

  @Test
  void filesThatASyncToolBringsOneAtATimeCountAGameOnce() {
    ttt.beat("A", "B");
    second.copyFrom(first, PLAYERS).ttt().run("add-player Dan").ok();
    assertThat(second.copyFrom(first, HISTORY).ttt().scores()).startsWith("A 1-0-0");
  }

  @Test
  void anOlderHistoryCanComeAndGo() {
    ttt.beat("A", "B");
    ttt.beat("A", "B");
    String newer = first.read(HISTORY);
    first.copyFrom(second, HISTORY).ttt().run("config --size 4").ok();
    first.write(HISTORY, newer);
    assertThat(ttt.scores()).startsWith("A 2-0-0");
  }

  @Test
  void aGameInAResavedHistoryCanBeVoided() {
    String id = ttt.beat("A", "B");
    first.edit(HISTORY, DataFolder::resaved);
    assertThat(ttt.run("void --yes " + id).ok()).doesNotContain("left alone");
    assertThat(ttt.scores()).startsWith("A 0-0-0");
  }

  @Test
  void theCopyKeptByResetTakesInAResavedHistory() {
    ttt.beat("A", "B");
    String copy = ttt.run("reset --yes").ok().replaceFirst("(?s).*/(players-\\S+) .*", "$1");
    ttt.beat("A", "B");
    ttt.beat("A", "B");
    first.edit(HISTORY, DataFolder::resaved);
    first.write(PLAYERS, first.read(copy));
    assertThat(ttt.scores()).startsWith("A 3-0-0");
  }

  @ParameterizedTest
  @EnumSource
  void aMergeCountsEveryGameOnceBesideEitherRoster(DataFolder.Merge merge) {
    ttt.beat("A", "B");
    second.ttt().beat("A", "B");
    ttt.beat("B", "A");
    first.edit(HISTORY, own -> merge.of(own, second.read(HISTORY)));
    second.copyFrom(first, HISTORY);
    assertThat(List.of(ttt.scores(), second.ttt().scores())).containsOnly("A 2-0-1, B 1-0-2");
  }

  @Test
  void aSavedGameThatBothCopiesFinishCountsOnce() throws IOException {
    String save =
        "unfinished/"
            + Sandbox.parse(ttt.run("play A B --json --moves a1,a2,b1,b2").out())
                .path("id")
                .asText()
            + ".json";
    Files.createDirectory(second.path().resolve("unfinished"));
    second.copyFrom(first, save).ttt().run("play --resume --moves c1").ok();
    ttt.run("play --resume --moves c1").ok();
    first.edit(HISTORY, own -> DataFolder.Merge.NEW_LINES_ADDED.of(own, second.read(HISTORY)));
    assertThat(ttt.scores()).startsWith("A 1-0-0");
  }

  @Test
  void countsBesideAHistoryThatTheyNeverMetStandAsWritten(@TempDir Path elsewhere) {
    DataFolder other = new DataFolder(elsewhere).copyFrom(first, PLAYERS);
    String id = other.ttt().beat("A", "B");
    ttt.beat("B", "A");
    other.copyFrom(first, PLAYERS).ttt().run("void --yes " + id).ok();
    assertThat(other.ttt().scores()).isEqualTo("B 1-0-0, A 0-0-1");
  }

  @Test
  void abandonedGamesThatAreMergedBackNameTheCureUntilItIsTaken() {
    ttt.beat("A", "B");
    String abandoned = first.read(HISTORY);
    first.copyFrom(second, PLAYERS, HISTORY).ttt().beat("A", "B");
    first.edit(HISTORY, own -> own + abandoned);
    ttt.beat("A", "B");
    assertThat(ttt.run("leaderboard").err()).contains("1 record", "ttt recount");
    ttt.run("recount --yes").ok();
    assertThat(ttt.run("leaderboard").err()).isEmpty();
    assertThat(ttt.scores()).startsWith("A 3-0-0");
  }

  @Test
  void aClockThatWentBackLosesNoGame() {
    Batches.recordWins(
        new JsonRepository(
            first.path(), Clock.offset(Clock.systemUTC(), Duration.ofDays(400)), warning -> {}),
        "A",
        "B",
        1);
    ttt.run("reset --yes B").ok();
    String latest = ttt.beat("A", "B");
    assertThat(ttt.scores()).isEqualTo("A 2-0-0, B 0-0-1");
    assertThat(ttt.run("replay --json").json().path("id").asText()).isEqualTo(latest);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"version\":3", "\"teams\":[],\"version\":3"})
  void aHistoryFromALaterReleaseIsNotAppendedTo(String version) {
    ttt.beat("A", "B");
    first.edit(HISTORY, text -> text.replace("\"version\":2", version));
    String newer = first.read(HISTORY);
    assertThat(ttt.run("play A B --moves " + Cli.X_WINS).err()).contains("from a newer ttt");
    assertThat(first.read(HISTORY)).isEqualTo(newer);
  }

  @ParameterizedTest
  @CsvSource({"UTF-16, 10", "UTF-16LE, 10", "UTF-8, 13"})
  void aHistoryThatIsNotLinesOfUtf8IsNamedAndLeftAlone(Charset encoding, int lineEnd)
      throws IOException {
    ttt.beat("A", "B");
    byte[] saved = first.read(HISTORY).replace('\n', (char) lineEnd).getBytes(encoding);
    Path history = Files.write(first.path().resolve(HISTORY), saved);
    assertThat(ttt.run("play A B --moves " + Cli.X_WINS).err())
        .contains("history.jsonl is damaged in line 1");
    assertThat(history).hasBinaryContent(saved);
  }
}
