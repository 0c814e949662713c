package ttt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.acceptance.Sandbox;
import ttt.club.history.SavedGameRepository;
import ttt.terminal.Terminals;

class PlayTest {
  @TempDir Path folder;
  private Cli ttt;

  @BeforeEach
  void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Alice Bob").ok();
  }

  @Test
  void showsTheBoardBeforeAndAfterEveryMoveAndAsksAgainAfterAMistake() {
    Sandbox.Run game =
        ttt.run("play alice BOB", "a1\r\n\r\na1\r\nd4\r\nwhat\r\nhelp\r\nA 2\r\n8\r\nb2\r\n1c");
    assertThat(game.ok().lines().filter("    a b c"::equals)).hasSize(6);
    assertThat(game.out())
        .contains("counts for the leaderboard", "Congratulations, Alice!")
        .endsWith("\nWinner: Alice\n")
        .doesNotContain("\033");
    assertThat(game.err()).contains("already taken", "off the board", "not a square", "undo:");
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
  }

  @Test
  void theBoardStaysAlignedPastRowNine() {
    ttt.run("config --max-size 26").ok();
    assertThat(ttt.run("play --size 10 --moves j10,a9").out())
        .contains(
            """
            a b c d e f g h i j
        10  _ _ _ _ _ _ _ _ _ X
         9  O _ _ _ _ _ _ _ _ _
        """);
  }

  @Test
  void oneGameCanGoBackToTheWholeLine() {
    ttt.run("config --size 5 --win-length 3").ok();
    assertThat(ttt.run("play --win-length line").out()).contains("5×5 board: a whole row");
  }

  @Test
  void aDeadGameIsAnnouncedOnceAndCanBeDrawn() {
    Sandbox.Run game =
        ttt.run("play Alice Bob", "draw\nb2\na1\na2\nc2\nb1\nb3\na3\nc1\nundo\nc1\ndraw\n");
    assertThat(game.err()).containsOnlyOnce("Nobody can win").containsOnlyOnce("can still be won");
    assertThat(game.ok()).contains("Alice and Bob").endsWith("\nDraw\n");
    assertThat(
            ttt.run("play Alice Bob --json --draw early --moves " + Cli.DRAWN).json().path("moves"))
        .hasSize(8);
    assertThat(ttt.run("play Alice Bob --json --moves " + Cli.DRAWN).json().path("ending").asText())
        .isEqualTo("full");
    assertThat(ttt.scores()).isEqualTo("Alice 0-3-0, Bob 0-3-0");
  }

  @Test
  void resigningLosesAndQuittingScoresNothing() {
    assertThat(ttt.run("play Alice Bob", "a1\nRESIGN\n").ok())
        .contains("Bob resigned")
        .endsWith("Winner: Alice\n");
    assertThat(ttt.run("play Alice Bob", "a1\nquit\na2\n").exit()).isEqualTo(3);
    assertThat(ttt.run("play Alice Bob", "a1\n").exit()).isEqualTo(3);
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
  }

  @Test
  void onlyGamesBetweenTwoPlayersCountAndPracticeIsNotKept() {
    assertThat(ttt.run("play --moves " + Cli.X_WINS).ok()).endsWith("Winner: Player 1\n");
    ttt.beat("Alice", "computer:easy");
    ttt.run("play Alice Bob --practice --moves " + Cli.X_WINS).ok();
    assertThat(ttt.scores()).isEqualTo("Alice 0-0-0, Bob 0-0-0");
    assertThat(ttt.run("history --json").json().findValuesAsText("o"))
        .containsExactly("computer:easy", "Player 2");
  }

  @ParameterizedTest
  @CsvSource({
    "Alice Bob, This game counts",
    "Alice Bob --practice, does not count",
    "computer:easy, does not count",
    "Alice, goes into Alice's statistics",
    "computer Alice, goes into Alice's statistics"
  })
  void aGameOpensBySayingWhetherItCounts(String arguments, String stakes) {
    assertThat(ttt.run("play " + arguments).out()).contains(stakes);
  }

  @Test
  void jsonAnswersEveryEntryWithOneObject() {
    List<JsonNode> lines =
        ttt.run("play --json --practice Alice Bob", "a1\na1\n\nhint\na2\nb1\nb2\nc1\n")
            .ok()
            .lines()
            .map(Sandbox::parse)
            .toList();
    assertThat(lines)
        .map(line -> line.path("toMove").asText())
        .containsExactly("X", "O", "O", "O", "X", "O", "X", "null");
    assertThat(lines.get(2).path("error").asText()).contains("taken");
    assertThat(lines.get(3).path("hint").asText()).isEqualTo("b2");
    assertThat(lines.get(3).path("reason").asText()).isEqualTo("holds the draw");
    assertThat(lines.get(7).toString())
        .startsWith(
            """
        {"x":"Alice","o":"Bob","size":3,"winLength":3,"position":"___/OO_/XXX","moves":["a1","a2","b1","b2","c1"],"toMove":null,"result":"X","line":["a1","b1","c1"]""");
  }

  @Test
  void thereAreNoHintsInAGameThatCounts() {
    assertThat(ttt.run("play Alice Bob", "hint\n").err()).contains("no hints");
  }

  @Test
  void theComputerRepliesAndUndoGoesBackToThePersonsTurn() {
    assertThat(
            ttt.run("play Alice --json", "undo\na1\nundo\n")
                .out()
                .lines()
                .map(line -> Sandbox.parse(line).path("moves").toString()))
        .containsExactly("[]", "[]", "[\"a1\",\"b2\"]", "[]");
    assertThat(ttt.run("play computer:medium Alice", "undo\nresign\n").ok())
        .contains("name computer:easy")
        .endsWith("Winner: computer:medium\n");
    assertThat(ttt.run("play computer computer").ok()).endsWith("Draw\n");
  }

  @Test
  void aSeedRepeatsAGame() {
    String game = "play computer:easy computer:medium --size 6 --win-length 4 --json --seed ";
    assertThat(ttt.run(game + 1).json().path("moves"))
        .isEqualTo(ttt.run(game + 1).json().path("moves"))
        .isNotEqualTo(ttt.run(game + 2).json().path("moves"));
  }

  @Test
  void aMoveListNeverReadsAPipe() {
    var input = new ByteArrayInputStream("c3\n".getBytes(UTF_8));
    Sandbox.Run game = ttt.run(Terminals.NONE, input, "play", "Alice", "--json", "--moves", "a1");
    assertThat(game.exit()).isEqualTo(3);
    assertThat(game.out()).contains("[\"a1\",\"b2\"]");
    assertThat(input.available()).isEqualTo(3);
  }

  @Test
  void aTerminalOffersToAddAnUnknownNameAndGoesOnAfterAList() {
    Sandbox.Run game =
        ttt.run(
            new Terminals(true, false, false),
            new ByteArrayInputStream("y\nc1\n".getBytes(UTF_8)),
            "play",
            "Carol",
            "Bob",
            "--moves",
            "a1 a2 b1 b2");
    assertThat(game.err()).contains("Add Carol now?");
    assertThat(game.ok()).endsWith("Winner: Carol\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "play Alice alice|1|both sides",
        "play Alise Bob|1|Did you mean \"Alice\"?",
        "play Alice Bobb|1|ttt add-player Bobb",
        "play Alice Bbo|1|Did you mean \"Bob\"?",
        "play Alice Jacob|1|There is no player",
        "play Alice computer:evil|1|computer:tricky",
        "play Alice Bob --moves a1,a1|1|Move 2",
        "play Alice Bob --moves a1,a2,b1,b2,c1,c2|1|Move 6",
        "play --resume|1|no unfinished game",
        "play --size 7|2|ttt config --max-size 7",
        "play --size 2|2|from 3 to 26",
        "play --win-length 4|2|must be 3",
        "play --think 0|2|--think",
        "play --think NaN|2|--think",
        "play --sise 4|2|--size",
        "play Alice Bob computer|2|at most two",
        "play --resume --size 4|2|keeps its rules",
        "play --size 5 computer:trained|2|computer:hard"
      })
  void aRefusalNamesItsCauseAndStoresNothing(String line, int exit, String cause) {
    Sandbox.Run refused = ttt.run(line);
    assertThat(refused.exit()).isEqualTo(exit);
    assertThat(refused.err()).contains(cause);
    assertThat(refused.err().lines()).hasSizeLessThanOrEqualTo(2);
    assertThat(refused.out()).isEmpty();
    assertThat(ttt.run("history --json").json()).isEmpty();
    assertThat(folder.resolve("unfinished")).doesNotExist();
  }

  @Test
  void anOverlongLineIsRefusedAndTheGameGoesOn() {
    Sandbox.Run game = ttt.run("play", "x".repeat(100_000) + "\nresign\n");
    assertThat(game.err()).containsOnlyOnce("limit of 4096");
    assertThat(game.ok()).endsWith("Winner: Player 2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rename-player Alice Ann|Ann|Ann 2-0-0, Bob 0-0-2",
        "reset --yes|Alice|Alice 1-0-0, Bob 0-0-1",
        "remove-player --yes Bob|Alice|Alice 1-0-0",
        "remove-player --yes Bob;add-player Bob|Alice|Alice 1-0-0, Bob 0-0-0",
        "rename-player Alice T;rename-player Bob Alice;rename-player T Bob|Bob|Bob 2-0-0, Alice 0-0-2"
      })
  void anotherTerminalMayChangeThePlayersDuringAGame(
      String commands, String winner, String scores) {
    ttt.beat("Alice", "Bob");
    Sandbox.Run game =
        ttt.interrupted(
            "play Alice Bob",
            () -> Stream.of(commands.split(";", -1)).forEach(line -> ttt.run(line).ok()),
            Cli.X_WINS.replace(',', '\n'));
    assertThat(game.ok()).endsWith("Winner: " + winner + "\n");
    assertThat(ttt.scores()).isEqualTo(scores);
  }

  @Test
  void resumesTheLatestGameOfThoseNamedWithItsOwnRules() {
    ttt.run("play Alice Bob --size 4 --win-length 3 --moves a1,a2,b1,b2");
    ttt.run("play --practice --moves c3");
    ttt.run("play Alice Bob", "a1\nundo\n");
    ttt.run("rename-player Alice Ann").ok();
    assertThat(ttt.run("play --resume", "resign\n").ok())
        .contains("practice")
        .endsWith("Winner: Player 1\n");
    assertThat(ttt.run("play --resume Ann computer").exit()).isEqualTo(1);
    assertThat(ttt.run("play --resume Ann Bob --moves c1").ok())
        .contains("4×4")
        .endsWith("Winner: Ann\n");
    assertThat(ttt.run("play --resume").exit()).isEqualTo(1);
    assertThat(folder.resolve("unfinished")).isEmptyDirectory();
    assertThat(ttt.scores()).isEqualTo("Ann 1-0-0, Bob 0-0-1");
  }

  @Test
  void aGameResumedInTwoTerminalsIsScoredOnce() {
    ttt.run("play Alice Bob --moves a1,a2,b1,b2");
    Sandbox.Run slower =
        ttt.interrupted(
            "play --resume", () -> ttt.run("play --resume --moves c1").ok(), "c3\nc2\n");
    assertThat(slower.err()).contains("already finished");
    ttt.run("play Alice Bob --moves a1,a2,b1,b2");
    ttt.interrupted("play --resume", () -> ttt.run("play --resume --moves c1").ok(), "c3\n");
    assertThat(ttt.run("play --resume").exit()).isEqualTo(1);
    assertThat(folder.resolve("unfinished")).isEmptyDirectory();
    assertThat(ttt.scores()).isEqualTo("Alice 2-0-0, Bob 0-0-2");
  }

  @Test
  void abandonedGamesDoNotPileUpAndADamagedOneHidesNoOther() throws IOException {
    for (int i = 0; i < SavedGameRepository.CAPACITY + 2; i++) {
      ttt.run("play --moves a1");
    }
    ttt.run("play --moves c3");
    assertThat(folder.resolve("unfinished").toFile().list()).hasSize(SavedGameRepository.CAPACITY);
    Files.writeString(folder.resolve("unfinished/torn.json"), "{");
    assertThat(ttt.run("play --resume").out()).contains("played c3");
  }
}
