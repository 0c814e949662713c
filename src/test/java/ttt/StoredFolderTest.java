package ttt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.cli.Cli;
import ttt.club.auth.SignIns;
import ttt.club.history.History;
import ttt.game.Notation;
import ttt.protocol.GameObject;
import ttt.protocol.Json;
import ttt.store.KeyringFile;
import ttt.store.OnlineJournal;
import ttt.store.SavedGameFiles;
import ttt.store.SignInFile;
import ttt.store.scores.JsonRepository;
import ttt.terminal.GameSummary;

/**
 * Opens, whole, a data folder that a release wrote. These folders are never edited: each format
 * version has its own.
 */
class StoredFolderTest {
  @TempDir Path folder;

  static void copyTo(Path folder, String release) throws IOException {
    Path stored = Path.of("src/test/resources/data-folders", release);
    try (Stream<Path> files = Files.walk(stored)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, folder.resolve(stored.relativize(file).toString()));
      }
    }
  }

  @Test
  void opensTheFolderOfTheFirstRelease() throws IOException {
    copyTo(folder, "1.0.0");
    var ttt = new Cli(folder);
    assertThat(ttt.scores()).isEqualTo("Alice 2-1-0, Robert 0-1-1, Erin 0-0-1, Zoë 0-0-0");
    assertThat(ttt.run("config --json").ok())
        .startsWith("{\"size\":3,\"maxSize\":9,\"winLength\":4,\"draw\":\"early\"");
    assertThat(ttt.run("history --json").json().findValuesAsText("ending"))
        .containsExactly("resigned", "line", "line", "dead", "line");
    assertThat(ttt.run("history Alice Robert").ok()).contains("Alice 1, Robert 0, drawn 1");
    assertThat(ttt.run("play --resume --json").out())
        .contains("\"size\":5,\"winLength\":4", "[\"c3\",\"b2\"]");
    assertThat(ttt.run("train --games 1 --json").json().path("games").asInt()).isEqualTo(51);
    try (var journal = new OnlineJournal(folder, warning -> {})) {
      assertThat(journal.restored())
          .map(game -> Notation.list(game.saved().game().moves()))
          .containsExactly("b2");
    }
    String secret =
        new KeyringFile(folder).cookies("http://127.0.0.1:8099", "Erin").get(0).split("=", 2)[1];
    assertThat(
            new SignIns(new SignInFile(folder), Clock.systemUTC()).playerId(SignIns.hash(secret)))
        .contains(
            new JsonRepository(folder, Clock.systemUTC(), warning -> {})
                .roster()
                .require("Erin")
                .id());
  }

  @Test
  void opensTheFolderOfTheSecondFormat() throws IOException {
    copyTo(folder, "2.0.0");
    var ttt = new Cli(folder);
    assertThat(ttt.scores()).isEqualTo("Zoë 1-0-0, Alice 1-0-1, Robert 0-0-2, Erin 0-0-0");
    assertThat(ttt.run("leaderboard --by rating --json").ok()).contains("\"rating\":1713.08");
    assertThat(ttt.run("history --json").json().findValuesAsText("ending"))
        .containsExactly("reported", "line", "line");
    assertThat(ttt.run("play --resume --json").out()).contains("[\"c3\",\"b2\"]");
    assertThat(ttt.run("train --games 1 --json").json().path("games").asInt()).isEqualTo(51);
    try (var journal = new OnlineJournal(folder, warning -> {})) {
      assertThat(journal.restored()).map(game -> game.listed()).containsExactly(true);
    }
    String secret =
        new KeyringFile(folder).cookies("http://127.0.0.1:8099", "Erin").get(0).split("=", 2)[1];
    assertThat(
            new SignIns(new SignInFile(folder), Clock.systemUTC()).playerId(SignIns.hash(secret)))
        .contains("7t370yme9wft");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "players.json",
        "history.jsonl",
        "unfinished/6fadn4fz394j.json",
        "sign-ins.json",
        "keyring.json",
        "online.jsonl"
      })
  void aFileFromALaterReleaseIsRefusedAndLeftAlone(String name) throws IOException {
    copyTo(folder, "1.0.0");
    Path file = folder.resolve(name);
    String newer = Files.readString(file).replaceAll("(\"version\": ?)1", "$13");
    Files.writeString(file, newer);
    assertThatThrownBy(() -> read(folder, name)).hasMessageContainingAll(name, "from a newer ttt");
    assertThat(file).hasContent(newer);
  }

  /** Reads a file of a data folder through the code that owns it. */
  static void read(Path folder, String name) {
    switch (name.split("/", -1)[0]) {
      case "sign-ins.json" -> new SignInFile(folder).find("");
      case "keyring.json" -> new KeyringFile(folder).cookies("http://127.0.0.1:8099", "Alice");
      case "online.jsonl" -> new OnlineJournal(folder, warning -> {}).close();
      case "unfinished" -> new SavedGameFiles(folder, warning -> {}).latestFirst();
      default -> {
        var repository = new JsonRepository(folder, Clock.systemUTC(), warning -> {});
        repository.recounted(repository.roster());
        new History(repository)
            .latest(99)
            .forEach(
                game ->
                    assertThat(GameSummary.of(game) + Json.write(GameObject.of(game)))
                        .doesNotContain("\033"));
      }
    }
  }
}
