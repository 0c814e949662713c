package ttt.store.scores;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.acceptance.Sandbox;
import ttt.cli.Cli;
import ttt.club.Ids;
import ttt.club.history.FinishedGame;
import ttt.club.history.SavedGame;
import ttt.club.history.Scorebook;
import ttt.club.roster.Club;
import ttt.club.roster.Player;
import ttt.match.Background;
import ttt.store.Disk;

class JsonRepositoryTest {
  @TempDir Path folder;
  @TempDir Path otherMachine;
  private Cli ttt;
  private Path players;
  private Path history;

  @BeforeEach
  void playAGame() {
    ttt = new Cli(folder);
    players = folder.resolve("players.json");
    history = folder.resolve("history.jsonl");
    ttt.run("add-player Alice Bob").ok();
    ttt.beat("Alice", "Bob");
  }

  @Test
  void theExampleWorksWhenCopiedIntoPlace() throws IOException {
    Files.copy(Path.of("players.json.example"), players, REPLACE_EXISTING);
    assertThat(ttt.scores()).isEqualTo("Alice 5-2-1, Bob 2-3-4, Zoë 1-1-3");
    ttt.beat("Bob", "Alice");
    assertThat(ttt.scores()).isEqualTo("Alice 5-2-2, Bob 3-3-4, Zoë 1-1-3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "config --size 3|Alice 2-0-0, Bob 0-0-2",
        "play Bob Alice --moves a1,a2,b1,b2,c1|Alice 2-0-1, Bob 1-0-2"
      })
  void aFileThatComesBackFromAnotherMachineCountsNoGameTwice(String there, String scores)
      throws IOException {
    ttt.beat("Alice", "Bob");
    Files.copy(players, otherMachine.resolve("players.json"));
    new Cli(otherMachine).run(there).ok();
    Files.copy(otherMachine.resolve("players.json"), players, REPLACE_EXISTING);
    assertThat(ttt.scores()).isEqualTo(scores);
    ttt.run("void --yes " + ttt.beat("Alice", "Bob")).ok();

    assertThat(ttt.scores()).isEqualTo(scores);
  }

  @Test
  void restoringTheCopyKeptByResetKeepsLaterGames() throws IOException {
    String restore = ttt.run("reset --yes").ok();
    ttt.run("reset --yes").ok();
    ttt.beat("Bob", "Alice");
    assertThat(folder.toFile().list()).filteredOn(name -> name.startsWith("players-")).hasSize(2);
    Files.copy(copyKeptBy(restore), players, REPLACE_EXISTING);
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-1, Bob 1-0-1");
  }

  @Test
  void whatAPersonWritesStands() throws IOException {
    Files.writeString(
        players,
        Files.readString(players)
            .replace("\"wins\": 1", "\"wins\": 7")
            .replace("\"players\": [", "\"players\": [{\"name\": \"Carol\"},"));
    ttt.beat("Alice", "Carol");
    assertThat(ttt.scores()).isEqualTo("Alice 8-0-0, Bob 0-0-1, Carol 0-0-1");
    assertThat(ttt.run("history Carol --json").json()).hasSize(1);
  }

  @Test
  void aCrashAtAnyByteOfAnAppendLosesNoEarlierGameAndCountsNoneTwice() throws IOException {
    byte[] rosterBefore = Files.readAllBytes(players);
    int before = (int) Files.size(history);
    ttt.beat("Bob", "Alice");
    byte[] whole = Files.readAllBytes(history);
    for (int length = before - 1;
        length <= whole.length;
        length += length < before + 3 || length > whole.length - 12 ? 1 : 7) {
      Files.write(players, rosterBefore);
      Files.write(history, Arrays.copyOf(whole, length));
      int kept = length >= whole.length - 1 ? 1 : 0;
      assertThat(ttt.run("history --json").json()).hasSize(1 + kept);
      ttt.beat("Alice", "Bob");
      assertThat(ttt.scores()).isEqualTo("Alice 2-0-%d, Bob %d-0-2", kept, kept);
      assertThat(Files.readAllLines(history)).hasSize(3 + kept).allSatisfy(Sandbox::parse);
    }
  }

  @Test
  void aTornRecordIsCutEvenUnderAFileFromElsewhere() throws IOException {
    Files.writeString(history, "{\"id\":\"to" + "\0".repeat(4_000), APPEND);
    Files.copy(Path.of("players.json.example"), players, REPLACE_EXISTING);
    ttt.beat("Alice", "Bob");
    assertThat(Files.readAllLines(history)).hasSize(3).allSatisfy(Sandbox::parse);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[]|an object",
        "{\"id\":7}|text in quotes",
        "{\"at\":1.5}|a whole number",
        "{\"version\":4294967297}|a smaller number",
        "{\"game\":{\"counted\":1}}|true or false"
      })
  void aValueOfTheWrongKindInHistoryIsNamed(String line, String expected) throws IOException {
    Files.writeString(history, line + "\n", APPEND);
    assertThat(ttt.run("leaderboard").err()).contains("Expected " + expected);
  }

  @Test
  void aDamagedRecordIsNamedAndLeftAlone() throws IOException {

    Files.writeString(history, "oops\n", APPEND);
    assertThat(ttt.run("play Alice Bob").err()).contains("history.jsonl is damaged in line 3");
    assertThat(history).content().endsWith("oops\n");
  }

  @Test
  void aMarkAtTheSameOffsetOfAnotherHistoryIsForeign() throws IOException {
    ttt.beat("Alice", "Bob");
    Files.writeString(
        players,
        "{\"players\": ["
            + Files.readAllLines(players).get(4)
            + "], \"mark\": {\"offset\": 0, \"id\": \"other\"}}");
    assertThat(ttt.scores()).isEqualTo("Alice 2-0-0");
  }

  @Test
  void anIdThatAPersonTypedStillFindsItsGames() throws IOException {
    Files.writeString(
        players, "{\"players\": [{\"name\": \"Ann\", \"id\": \"é\\\"1\"}, {\"name\": \"Bob\"}]}");
    ttt.beat("Ann", "Bob");
    assertThat(ttt.run("history Ann --json").json()).hasSize(1);
  }

  @Test
  void theFileTakesInABatchAndShowsAVoiding() throws IOException {
    var repository = new JsonRepository(folder, Clock.systemUTC(), warning -> {});
    var scorebook = new Scorebook(repository);
    List<FinishedGame> games = Batches.recordWins(repository, "Alice", "Bob", 3);
    assertThat(players).content().contains("\"wins\": 1");
    scorebook.writeScores();
    assertThat(players).content().contains("\"wins\": 4");

    ttt.run("void --yes " + games.get(0).id()).ok();
    assertThat(players).content().contains("\"wins\": 3");
  }

  @Test
  void aPlayerWrittenInByHandKeepsAnUnfinishedGame() throws IOException {
    Files.writeString(
        players,
        Files.readString(players)
            .replace("\"players\": [", "\"players\": [{\"name\": \"Carol\"},"));
    ttt.run("play Carol Bob --moves a1,a2,b1,b2");
    Files.writeString(players, "\n", APPEND);
    ttt.run("play --resume Carol --moves c1").ok();
    assertThat(ttt.scores()).contains("Carol 1-0-0");
  }

  @Test
  void theCopyKeptByResetHoldsGamesThatAServerHadYetToWrite() throws IOException {
    Batches.recordWins(
        new JsonRepository(folder, Clock.systemUTC(), warning -> {}), "Alice", "Bob", 2);
    assertThat(copyKeptBy(ttt.run("reset --yes").ok())).content().contains("\"wins\": 3");
  }

  @Test
  void aCountedGameStaysCountedThoughItsRecordIsTorn() throws IOException {
    byte[] whole = Files.readAllBytes(history);
    Files.write(history, Arrays.copyOf(whole, whole.length - 9));
    ttt.beat("Alice", "Bob");
    assertThat(ttt.scores()).isEqualTo("Alice 2-0-0, Bob 0-0-2");
    assertThat(Files.readAllLines(history)).hasSize(2).allSatisfy(Sandbox::parse);
  }

  @Test
  void findsEveryRecordedGameAmongThoseThatAServerLeftOpen() {
    var repository = new JsonRepository(folder, Clock.systemUTC(), warning -> {});
    var scorebook = new Scorebook(repository);
    long start = scorebook.prepareToRecord();
    assertThat(start).isPositive();
    List<FinishedGame> games = Batches.recordWins(repository, "Alice", "Bob", 3);
    List<String> ids = List.of(games.get(0).id(), games.get(1).id(), Ids.next());
    assertThat(
            scorebook.recordedAmong(
                ids.stream()
                    .map(
                        id ->
                            new SavedGame(
                                id, games.get(0).seats(), games.get(0).replay(), false, start))
                    .toList()))
        .containsExactlyInAnyOrder(ids.get(0), ids.get(1));
  }

  /** Anything that read the damaged games would fail. */
  @Test
  void aSearchParsesOnlyTheGamesThatMentionAllOfItsPlayers() throws IOException {
    ttt.run("add-player Carol").ok();
    ttt.beat("Carol", "Alice");
    ttt.beat("Carol", "Bob");
    ttt.beat("Alice", "Bob");
    Batches.recordWins(
        new JsonRepository(folder, Clock.systemUTC(), warning -> {}), "Alice", "Bob", 20);
    ttt.beat("Alice", "Bob");
    Files.writeString(history, Files.readString(history).replace("\"Carol\"", "!Carol!"));
    assertThat(ttt.run("history Alice Bob").ok()).contains("Alice 23, Bob 0");
    assertThat(ttt.run("history computer Alice").ok()).contains("no finished games");
  }

  @Test
  void scoresThatAreUpToDateAreNotWrittenAgain() {
    String before = Disk.revision(players);
    new Scorebook(new JsonRepository(folder, Clock.systemUTC(), warning -> {})).writeScores();
    assertThat(Disk.revision(players)).isEqualTo(before);
  }

  @Test
  void theScoresOutliveTheHistory() throws IOException {
    Files.delete(history);
    ttt.beat("Alice", "Bob");
    assertThat(ttt.scores()).isEqualTo("Alice 2-0-0, Bob 0-0-2");
  }

  @Test
  void aGameCountsThoughHistoryWasDeletedWhileItWasPlayed() {
    ttt.interrupted(
            "play Alice Bob --json",
            () -> assertThat(history.toFile().delete()).isTrue(),
            "a1\nresign\n")
        .ok();
    assertThat(ttt.scores()).isEqualTo("Alice 2-0-0, Bob 0-0-2");
    assertThat(ttt.run("history --json").json()).hasSize(1);
  }

  @Test
  void aNameThatAnotherProcessTookFirstIsNotFree() {
    var club = new Club(new JsonRepository(folder, Clock.systemUTC(), warning -> {}));
    assertThat(club.addIfFree(new Player("Carol"))).isTrue();
    ttt.run("add-player Dan").ok();
    assertThat(club.addIfFree(new Player("DAN"))).isFalse();
  }

  /** Anything that read the damaged first game would fail. */
  @Test
  void everydayCommandsReadOnlyTheEndOfHistory() throws IOException {
    Batches.recordWins(
        new JsonRepository(folder, Clock.systemUTC(), warning -> {}), "Alice", "Bob", 129);
    ttt.beat("Alice", "Bob");
    Files.writeString(history, Files.readString(history).replaceFirst("\n.", "\n!"));
    String latest = ttt.beat("Alice", "Bob");
    assertThat(ttt.scores()).isEqualTo("Alice 132-0-0, Bob 0-0-132");
    assertThat(ttt.run("history --json").json()).hasSize(20);
    assertThat(ttt.run("replay " + latest + " --json").json().path("id").asText())
        .isEqualTo(latest);
    assertThat(ttt.run("replay Alice").err()).contains("There is no game");
    assertThat(ttt.run("history --all").exit()).isEqualTo(4);
  }

  @Test
  void aFailedReplaceOnlyWarns() throws IOException {
    Path inTheWay = folder.resolve(".players.json.tmp");
    Files.createDirectories(inTheWay.resolve("full"));
    Sandbox.Run game = ttt.run("play Alice Bob --moves " + Cli.X_WINS);
    assertThat(game.ok()).endsWith("Winner: Alice\n");
    assertThat(game.err()).contains("safe in history");
    assertThat(ttt.run("add-player Carol").exit()).isEqualTo(4);
    assertThat(ttt.scores()).isEqualTo("Alice 2-0-0, Bob 0-0-2");
  }

  @Test
  void threadsOfOneProcessTakeTurns() {
    IntStream.range(0, 12)
        .mapToObj(i -> CompletableFuture.runAsync(() -> ttt.beat("Alice", "Bob"), Background::run))
        .toList()
        .forEach(CompletableFuture::join);
    assertThat(ttt.scores()).isEqualTo("Alice 13-0-0, Bob 0-0-13");
  }

  @Test
  void aLongLivedRepositorySeesWhatOthersDo() throws IOException {
    var repository = new JsonRepository(folder, Clock.systemUTC(), warning -> {});
    assertThat(repository.roster().require("Alice").score().wins()).isEqualTo(1);
    byte[] lagging = Files.readAllBytes(players);
    ttt.beat("Alice", "Bob");
    Files.write(players, lagging);
    assertThat(repository.roster().require("Alice").score().wins()).isEqualTo(2);
    assertThat(repository.roster().require("Alice").score().wins()).isEqualTo(2);
    new Scorebook(repository).writeScores();
    assertThat(players).content().contains("\"wins\": 2");
    Batches.recordWins(
        new JsonRepository(folder, Clock.systemUTC(), warning -> {}), "Alice", "Bob", 2);
    assertThat(repository.roster().require("Alice").score().wins()).isEqualTo(4);
  }

  /** Killing a process cannot reveal a missing sync, so the calls themselves are recorded. */
  @Test
  void theMarkIsSyncedBeforeTheGameAndTheGameBeforeTheScores() throws IOException {
    Files.copy(Path.of("players.json.example"), players, REPLACE_EXISTING);
    Files.delete(history);
    Path events = otherMachine.resolve("events.jfr");
    try (var recording = new Recording()) {
      recording.enable("jdk.FileWrite").withoutThreshold();
      recording.enable("jdk.FileForce").withoutThreshold();
      recording.start();
      ttt.beat("Alice", "Bob");
      recording.dump(events);
    }
    assertThat(
            RecordingFile.readAllEvents(events).stream()
                .filter(
                    event -> String.valueOf(event.getString("path")).startsWith(folder.toString()))
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .map(JsonRepositoryTest::describe))
        .containsExactly(
            "write history",
            "sync history",
            "sync folder",
            "write copy",
            "sync copy",
            "sync folder",
            "write history",
            "sync history",
            "write copy",
            "sync copy",
            "sync folder");
  }

  private static Path copyKeptBy(String output) {
    return Path.of(output.replaceFirst("(?s).* cp (\\S+) .*", "$1"));
  }

  private static String describe(RecordedEvent event) {
    String path = event.getString("path");
    return (event.getEventType().getName().endsWith("Force") ? "sync " : "write ")
        + (path.endsWith(".tmp") ? "copy" : path.endsWith(".jsonl") ? "history" : "folder");
  }
}
