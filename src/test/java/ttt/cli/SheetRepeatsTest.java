package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;

/** How the rows of a sheet are told from each other and from the games in history. */
class SheetRepeatsTest extends WithPlayers {
  private static final String WITH_IDS = "id,x,o,result\n";

  /** History holds these checksums, so another formula would count old sheets again. */
  @Test
  void theSourceOfARowNeverChanges() throws IOException {
    record("x,o,result\ncomputer:easy,computer:hard,O").ok();
    assertThat(Files.readString(folder.resolve("history.jsonl")))
        .contains("\"source\":\"row:3d4ca5e112a657ca\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Bob,Alice,X,", "Alice,Bob,draw,", "Alice,Bob,X,2020-03-01"})
  void aRowThatDiffersIsNoRepeat(String row) {
    record("x,o,result,date\nAlice,Bob,X,").ok();
    assertThat(record("x,o,result,date\n" + row).ok()).isEqualTo("Recorded 1 game.\n");
  }

  @Test
  void aRowRepeatsEvenAfterItsPlayerIsRenamed() {
    record("x,o,result\nAlice,Bob,X\nBob,Alice,X").ok();
    ttt.run("rename-player Bob Robert").ok();
    assertThat(record("x,o,result\nAlice,Robert,X\nRobert,Alice,X").err())
        .contains("Line 2 and 1 more repeat rows");
  }

  @Test
  void aRowWithThePlayedGamesIdIsPassedOver() {
    String id = ttt.beat("Alice", "Bob");
    assertThat(record(WITH_IDS + id + ",Alice,Bob,X").ok())
        .contains("Recorded 0", "1 row recorded before");
  }

  @Test
  void anIdWithOtherPlayersIsRefused() {
    record(WITH_IDS + "7,Alice,Bob,X").ok();
    assertThat(record(WITH_IDS + "7,Bob,Alice,X").err())
        .contains("column x", "Alice vs Bob, won by Alice");
  }

  @Test
  void anIdMayComeBackUnderAPlayersNewName() {
    record(WITH_IDS + "7,Alice,Bob,X").ok();
    ttt.run("rename-player Bob Robert").ok();
    assertThat(record(WITH_IDS + "7,Alice,Robert,X").ok()).startsWith("Recorded 0");
  }

  @Test
  void aRowListedTwiceIsOneGame() {
    assertThat(record(WITH_IDS + "7,Alice,Bob,X\n7,Alice,Bob,X").ok())
        .contains("Recorded 1", "over 1 row");
  }

  @ParameterizedTest
  @CsvSource({"1 1 2, O draw X", "2 1 1, X draw O", "2 3 1, draw X O", "1 1 1, O draw X"})
  void gamesAreEnteredInTheOrderPlayed(String days, String latestFirst) {
    String[] day = days.split(" ", -1);
    record(
            "x,o,result,date\nAlice,Bob,X,2020-03-0"
                + day[0]
                + "\nAlice,Bob,draw,2020-03-0"
                + day[1]
                + "\nAlice,Bob,O,2020-03-0"
                + day[2])
        .ok();
    assertThat(ttt.run("history --json").json().findValuesAsText("result"))
        .containsExactly(latestFirst.split(" ", -1));
  }

  @Test
  void aMissingHeadingIsNamed() {
    assertThat(record("Week 1\nx,o,score\nAlice,Bob,X").err()).contains("Line 2 lacks result.");
  }

  private Sandbox.Run record(String sheet) {
    return ttt.run("record --csv -", sheet);
  }
}
