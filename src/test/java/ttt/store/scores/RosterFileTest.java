package ttt.store.scores;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.cli.Cli;
import ttt.club.history.Scorebook;
import ttt.match.Background;

class RosterFileTest {
  private static final String CLEAN =
      """
      {
        "version": 1,
        "settings": { "size": 4, "maxSize": 6, "winLength": null, "draw": "early" },
        "players": [{ "name": "Zoë", "wins": 2, "draws": 1, "losses": 0 }]
      }
      """;

  @TempDir Path folder;

  private Path file() {
    return folder.resolve("players.json");
  }

  static Stream<byte[]> sameFileSavedOtherwise() {
    Stream<String> texts =
        Stream.of(
            CLEAN,
            "\ufeff" + CLEAN,
            CLEAN.replace("\n", "\r\n"),
            CLEAN.replace("0 }]", "0, },],"),
            CLEAN.replace("wins", "WINS").replace("early", "Early").replace("size", "SIZE"),
            CLEAN.replaceAll("(\\d)", "\"$1\""),
            CLEAN.replace("ë", "e\u0308"),
            CLEAN.replaceAll("(\\d)", "$1.0"),
            CLEAN.replace(", \"losses\": 0", "").replace("\"version\": 1,", ""));
    return Stream.concat(
        texts.map(text -> text.getBytes(UTF_8)),
        Stream.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)
            .map(("\ufeff" + CLEAN)::getBytes));
  }

  @ParameterizedTest
  @MethodSource("sameFileSavedOtherwise")
  void readsTheFileAsPeopleSaveIt(byte[] bytes) throws IOException {
    Files.write(file(), bytes);
    assertThat(new Cli(folder).scores()).isEqualTo("Zoë 2-1-0");
    assertThat(new Cli(folder).run("config --json").ok())
        .startsWith("{\"size\":4,\"maxSize\":6,\"winLength\":null,\"draw\":\"early\"");
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of("", "It is empty"),
        Arguments.of("null", "It is empty"),
        Arguments.of("[]", "line 1, column 1: Expected an object"),
        Arguments.of(CLEAN.substring(0, 40), "ends too soon"),
        Arguments.of(CLEAN + "{}", "line 6, column 1: More follows"),
        Arguments.of(CLEAN.replace("2,", "2"), "line 4, column 43"),
        Arguments.of(CLEAN.replace("2,", "2.7,"), "(player 1): \"2.7\" is not a whole number"),
        Arguments.of(CLEAN.replace("0 }", "-1 }"), "\"losses\" must be a whole number"),
        Arguments.of(CLEAN.replace("2,", "1e16,"), "must be a whole number"),
        Arguments.of(CLEAN.replace("2,", "1e30,"), "out of range"),
        Arguments.of(
            CLEAN.replace("2,", "\"two\","), "(player 1, \"wins\"): Expected a whole number"),
        Arguments.of(CLEAN.replace("draws", "ties"), "The key \"ties\" is unknown"),
        Arguments.of(CLEAN.replace("draws", "wins"), "\"wins\" is repeated"),
        Arguments.of(CLEAN.replace("draws", "Wins"), "\"Wins\" is repeated"),
        Arguments.of(
            CLEAN.replace("}]", "}, {\"name\": \"ZOË\"}]"), "Players 1 and 2 share the name"),
        Arguments.of(CLEAN.replace("}]", "}, null]"), "Player 2 is null"),
        Arguments.of(
            CLEAN.replace("}]", ", \"id\": \"a\"}, {\"name\": \"B\", \"id\": \"a\"}]"),
            "share one id"),
        Arguments.of(CLEAN.replace("\"name\": \"Zoë\",", ""), "has no \"name\""),
        Arguments.of(CLEAN.replace("Zoë", "\\u001b[2J"), "<U+001B>"),
        Arguments.of(CLEAN.replace("early", "soon"), "Expected full or early"),
        Arguments.of(CLEAN.replace("4", "4.5"), "\"4.5\" is not a whole number"),
        Arguments.of(CLEAN.replace("4", "40"), "from 3 to 26"),
        Arguments.of("{\"teams\": [], \"version\": 3}", "from a newer ttt"),
        Arguments.of("{\"settings\": {\"teams\": 2}, \"version\": 3}", "from a newer ttt"),
        Arguments.of("{\"players\": [{\"name\": \"A\", \"draws\": -1}]}", "\"draws\" must be"),
        Arguments.of("{\"players\": {}}", "(\"players\"): Expected a list"),
        Arguments.of("{\"players\": [{\"name\": []}]}", "Expected text in quotes"),
        Arguments.of("{\"version\": 0}", "no format version 0"),
        Arguments.of("{\"players\": " + "[".repeat(100_000), "Expected an object"),
        Arguments.of(
            "{\"players\": [" + "{\"name\":\"a\"},".repeat(100_001) + "never read",
            "at most 100000 players"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void namesTheFilePlaceAndCauseAndLeavesTheFileAlone(String text, String message)
      throws IOException {
    Files.writeString(file(), text);
    for (String line :
        List.of("leaderboard", "add-player Bob", "reset --yes", "play --moves " + Cli.X_WINS)) {
      Sandbox.Run refused = new Cli(folder).run(line);
      assertThat(refused.exit()).isEqualTo(4);
      assertThat(refused.err())
          .startsWith(file().toString())
          .contains(message)
          .hasLineCount(2)
          .doesNotContain("jackson", "java.", "`");
    }
    assertThat(Files.readString(file())).isEqualTo(text);
  }

  @Test
  void theLargestCountIsRead() throws IOException {
    Files.writeString(file(), "{\"players\": [{\"name\": \"A\", \"draws\": 1000000000000000}]}");
    assertThat(new Cli(folder).scores()).isEqualTo("A 0-1000000000000000-0");
  }

  @Test
  void anOldWindowsEncodingIsNotGuessedAt() throws IOException {
    Files.writeString(file(), CLEAN, ISO_8859_1);
    assertThat(new Cli(folder).run("leaderboard").err()).contains("line 4", "save it as UTF-8");
  }

  @Test
  void aHugeFileIsRefusedUnread() throws IOException {
    try (var huge = new RandomAccessFile(file().toFile(), "rw")) {
      huge.writeBytes("{\"version\":");
      huge.setLength((64 << 20) + 1);
    }
    assertThat(new Cli(folder).run("leaderboard").err()).contains("limit of 64 MB");
  }

  @Test
  void aLinkStaysALinkAndKeepsItsPermissions(@TempDir Path elsewhere) throws IOException {
    Path target = elsewhere.resolve("scores.json");
    Files.createSymbolicLink(file(), folder.relativize(target));
    new Cli(folder).run("add-player Alice Bob").ok();
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-rw----"));
    new Cli(folder).beat("Alice", "Bob");
    assertThat(file()).isSymbolicLink();
    assertThat(target).content().contains("\"wins\": 1").endsWith("}\n");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
        .isEqualTo("rw-rw----");
    assertThat(elsewhere.toFile().list()).containsOnly("scores.json", ".ttt.lock");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aServerLosesNoGameToAFolderThatSharesItsFile(boolean serverHasTheLink, @TempDir Path other)
      throws IOException {
    new Cli(folder).run("add-player Alice Bob").ok();
    Files.createSymbolicLink(other.resolve("players.json"), file());
    Path served = serverHasTheLink ? other : folder;
    var local = new Cli(serverHasTheLink ? folder : other);
    var server = new JsonRepository(served, Clock.systemUTC(), warning -> {});
    Batches.recordWins(server, "Alice", "Bob", 1);
    local
        .interrupted(
            "play Alice Bob --json",
            () -> Batches.recordWins(server, "Alice", "Bob", 2),
            "a1\nresign\n")
        .ok();
    Batches.recordWins(server, "Alice", "Bob", 4);
    new Scorebook(server).writeScores();
    assertThat(local.scores())
        .isEqualTo("Alice 8-0-0, Bob 0-0-8")
        .isEqualTo(new Cli(served).scores());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aGameThatOnlyReachedHistoryIsNotLostWhenAnotherFolderWritesTheFile(
      boolean playedThroughTheLink, @TempDir Path other) throws IOException {
    new Cli(folder).run("add-player Alice Bob").ok();
    Files.copy(folder.resolve("history.jsonl"), other.resolve("history.jsonl"));
    Files.createSymbolicLink(other.resolve("players.json"), file());
    var first = new Cli(playedThroughTheLink ? other : folder);
    var second = new Cli(playedThroughTheLink ? folder : other);
    Path inTheWay = folder.resolve(".players.json.tmp/full");
    first
        .interrupted(
            "play Alice Bob", () -> assertThat(inTheWay.toFile().mkdirs()).isTrue(), "a1\nresign\n")
        .ok();
    Files.delete(inTheWay);
    second.beat("Alice", "Bob");
    first.beat("Alice", "Bob");
    assertThat(first.scores()).isEqualTo("Alice 3-0-0, Bob 0-0-3").isEqualTo(second.scores());
  }

  @Test
  void aCopyOfASharedFileStandsAsWritten(@TempDir Path other, @TempDir Path copy)
      throws IOException {
    new Cli(folder).run("add-player Alice Bob").ok();
    Files.createSymbolicLink(other.resolve("players.json"), file());
    new Cli(other).beat("Alice", "Bob");
    Files.copy(file(), copy.resolve("players.json"));
    new Cli(other).beat("Alice", "Bob");
    assertThat(new Cli(copy).scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
  }

  @Test
  void anIdleServerLeavesAFileFromElsewhereAlone() throws IOException {
    Files.copy(Path.of("players.json.example"), file());
    new Scorebook(new JsonRepository(folder, Clock.systemUTC(), warning -> {})).writeScores();
    assertThat(file()).hasSameBinaryContentAs(Path.of("players.json.example"));
  }

  @Test
  void foldersThatLinkToOneFileLoseNoGame(@TempDir Path other) throws IOException {
    new Cli(folder).run("add-player Alice Bob").ok();
    Files.createSymbolicLink(other.resolve("players.json"), file());
    Stream.of(folder, other)
        .map(
            each ->
                CompletableFuture.runAsync(
                    () ->
                        IntStream.range(0, 20).forEach(game -> new Cli(each).beat("Alice", "Bob")),
                    Background::run))
        .toList()
        .forEach(CompletableFuture::join);
    assertThat(new Cli(other).scores()).isEqualTo("Alice 40-0-0, Bob 0-0-40");
  }
}
