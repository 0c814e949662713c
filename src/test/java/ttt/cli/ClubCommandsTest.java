package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.club.roster.Roster;

class ClubCommandsTest extends WithPlayers {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "add-player Carol ALICE|1",
        "add-player Carol carol|1",
        "add-player Carol computer|1",
        "add-player|2",
        "rename-player Alice bob|1",
        "rename-player Carol Dave|1",
        "remove-player Alice|1",
        "remove-player --yes Carol|1",
        "reset|1",
        "reset --yes Alice Carol|1",
        "void --yes nonsense|1",
        "replay|1",
        "history Carol|1",
        "history --last 0|2",
        "leaderboard --top 0|2",
        "leaderboard --min-games -1|2",
        "config --size 7|2",
        "config --max-size 27|2",
        "config --win-length 2|2",
        "config --win-length all|2",
        "config --draw soon|2",
        "config --data-dir=|2",
        "frobnicate|2"
      })
  void aRefusalChangesNothing(String line, int exit) throws IOException {
    byte[] before = Files.readAllBytes(folder.resolve("players.json"));
    Sandbox.Run refused = ttt.run(line, "y\n");
    assertThat(refused.exit()).isEqualTo(exit);
    assertThat(refused.err().lines()).hasSizeBetween(1, 2);
    assertThat(folder.resolve("players.json")).hasBinaryContent(before);
  }

  @Test
  void readsNamesAsEditorsSaveThem() {
    assertThat(ttt.run("add-player --if-missing -", "\ufeffCarol\r\n\r\n bob \rDave").ok())
        .isEqualTo("Added Carol.\nAdded Dave.\n");
    assertThat(ttt.run("add-player -", "Erin\na\tb\n").err()).startsWith("Line 2:");
  }

  @Test
  void aClubHoldsAHundredThousandPlayers() {
    String names =
        IntStream.range(2, Roster.MAX_PLAYERS)
            .mapToObj(i -> "P" + i)
            .collect(Collectors.joining("\n"));
    ttt.run("add-player -", names).ok();
    assertThat(ttt.run("add-player Extra").err()).contains("at most 100000");
    assertThat(ttt.run("leaderboard --json").json()).hasSize(10);
  }

  @Test
  void storesOnlyTheSettingsThatWereSet() {
    ttt.run("config --win-length 5 --draw EARLY").ok();
    assertThat(folder.resolve("players.json"))
        .content()
        .contains("\"settings\": { \"winLength\": 5, \"draw\": \"early\" }");
    assertThat(ttt.run("rules").ok()).contains("3×3 board: a whole row", "ends at once");
    ttt.run("config --size 9 --max-size 9").ok();
    assertThat(ttt.run("rules").ok()).contains("9×9 board: 5 in a row");
    assertThat(ttt.run("config --max-size 8").exit()).isEqualTo(2);
    assertThat(ttt.run("config --win-length line --json").ok())
        .startsWith("{\"size\":9,\"maxSize\":9,\"winLength\":null,\"draw\":\"early\",\"dataDir\":");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "leaderboard",
        "config",
        "rules",
        "history",
        "replay",
        "analyze",
        "play --resume",
        "menu",
        "completion fish"
      })
  void readingCreatesNothing(String line) {
    new Cli(folder.resolve("absent")).run(line);
    assertThat(folder.resolve("absent")).doesNotExist();
  }

  @Test
  void historyFollowsARenameAndANewPlayerInheritsNothing() {
    ttt.beat("Alice", "Bob");
    ttt.beat("Bob", "Alice");
    ttt.beat("Alice", "Bob");
    ttt.run("play Bob Alice --moves " + Cli.DRAWN).ok();
    ttt.beat("computer:easy", "Alice");
    ttt.beat("Alice", "computer");
    ttt.run("rename-player Alice ALICIA").ok();
    ttt.run("rename-player alicia Alicia").ok();
    assertThat(ttt.run("history Alicia Bob --last 1").ok())
        .hasLineCount(2)
        .contains("Bob (X) drew with Alicia (O)", "Head to head: Alicia 2, Bob 1, drawn 1.");
    assertThat(ttt.run("history Alicia computer").ok()).contains("Alicia 1, computer 1, drawn 0.");
    assertThat(ttt.run("history computer:easy Alicia").ok())
        .contains("computer:easy 1, Alicia 0, drawn 0.");
    ttt.run("remove-player --yes Bob").ok();
    ttt.run("add-player Bob").ok();
    assertThat(ttt.run("history Bob --json").ok()).isEqualTo("[]\n");
    assertThat(ttt.run("history Alicia --json").json()).hasSize(6);
    assertThat(ttt.scores()).isEqualTo("Alicia 2-1-1, Bob 0-0-0");
  }

  @Test
  void voidingTakesAGameBackOnce() {
    String first = ttt.beat("Alice", "Bob");
    String second = ttt.beat("Bob", "Alice");
    assertThat(ttt.run("void " + second).exit()).isEqualTo(1);
    assertThat(ttt.run("void --yes " + second.toUpperCase(Locale.ROOT)).ok())
        .contains("score of", "Alice", "Bob");
    assertThat(ttt.run("void --yes " + second).err()).contains("has been voided");
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
    assertThat(ttt.run("history --json").json().findValuesAsText("id")).containsExactly(first);
    assertThat(ttt.run("replay --json").json().path("id").asText()).isEqualTo(first);
  }

  @Test
  void voidingLeavesAScoreThatWasResetSince() {
    String early = ttt.beat("Alice", "Bob");
    ttt.run("reset --yes Alice").ok();
    ttt.beat("Alice", "Bob");
    assertThat(ttt.run("void --yes " + early).ok())
        .contains("score of Bob", "left alone")
        .doesNotContain("score of Alice");
    assertThat(ttt.run("void --yes " + ttt.beat("Alice", "computer")).ok()).hasLineCount(1);
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
  }

  @Test
  void replayMarksMistakes() {
    ttt.run("play Alice Bob --moves b2,b1,a1,a3,c3").ok();
    assertThat(ttt.run("replay").ok())
        .contains("Move 2 of 5", "b1 threw away a draw")
        .endsWith("Winner: Alice\n");
    JsonNode replay = ttt.run("replay --json").json();
    assertThat(replay.path("mistakes").findValuesAsText("number")).containsExactly("2");
    assertThat(replay.findValuesAsText("reason")).containsExactly("allows a forced win");
    assertThat(replay.path("unjudged")).hasToString("[]");
    assertThat(replay.path("finishedAt").asText()).matches("\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}Z");
  }

  @Test
  void analyzesLineByLineAndGoesOnAfterABadOne() {
    Sandbox.Run run =
        ttt.run(
            "analyze --json --all -", "x../.o./...\r\n\nXXX/___/___\nXXX/OO_/___\n_O_/_X_/___\n");
    List<JsonNode> lines = run.out().lines().map(Sandbox::parse).toList();
    assertThat(run.exit()).isEqualTo(1);
    assertThat(lines)
        .map(line -> line.path("value").asText("-"))
        .containsExactly("draw", "-", "-", "win");
    assertThat(lines.get(1).path("error").asText()).contains("No game can reach");
    assertThat(lines.get(2).path("result").asText()).isEqualTo("X");
    assertThat(lines.get(3).path("squares").path("b1").asText()).isEqualTo("draw");
  }

  @Test
  void trainingGoesOnFromTheLastRunAndADamagedModelNamesItsCure() throws IOException {
    assertThat(ttt.run("train --games 20 --seed 1").ok()).contains("can still be beaten");
    assertThat(ttt.run("train --games 5 --seed 1 --json").ok())
        .startsWith("{\"games\":25,\"unbeatable\":false,\"seconds\":");
    assertThat(ttt.run("train --seed 1").ok()).contains("proved unbeatable, as X and as O");
    assertThat(ttt.run("play computer computer:trained").ok()).endsWith("Draw\n");
    Files.writeString(folder.resolve("trained-3-3.model"), "oops");
    assertThat(ttt.run("play computer:trained").err()).contains("damaged", "--fresh");
    assertThat(ttt.run("train --fresh --games 10 --json").json().path("games").asInt())
        .isEqualTo(10);
    assertThat(ttt.run("train --size 9").err()).contains("computer:hard");
  }
}
