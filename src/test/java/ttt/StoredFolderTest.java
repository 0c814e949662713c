package ttt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ttt.cli.Cli;
import ttt.club.SignIns;
import ttt.game.Notation;
import ttt.store.JsonRepository;
import ttt.store.KeyringFile;
import ttt.store.OnlineJournal;
import ttt.store.SignInFile;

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
    assertThat(ttt.scores()).isEqualTo("Alice 2-1-0, Robert 0-1-1, Zoë 0-0-0, Erin 0-0-1");
    assertThat(ttt.run("config --json").ok())
        .startsWith("{\"size\":3,\"maxSize\":9,\"winLength\":4,\"draw\":\"early\"");
    assertThat(ttt.run("history --json").json().findValuesAsText("ending"))
        .containsExactly("resigned", "line", "line", "dead", "line");
    assertThat(ttt.run("history Alice Robert").ok()).contains("Alice 1, Robert 0, drawn 1");
    assertThat(ttt.run("play --resume --json").out())
        .contains("\"size\":5,\"winLength\":4", "[\"c3\",\"b2\"]");
    assertThat(ttt.run("train --games 1 --json").json().path("games").asInt()).isEqualTo(51);
    try (var journal = new OnlineJournal(folder)) {
      assertThat(journal.restored())
          .map(game -> Notation.list(game.saved().game().moves()))
          .containsExactly("b2");
    }
    String secret =
        new KeyringFile(folder).cookies("http://127.0.0.1:8099", "Erin").get(0).split("=", 2)[1];
    assertThat(
            new SignIns(new SignInFile(folder), Clock.systemUTC()).playerId(SignIns.hash(secret)))
        .contains(new JsonRepository(folder, warning -> {}).roster().require("Erin").id());
  }
}
