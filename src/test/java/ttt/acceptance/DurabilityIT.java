package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.cli.Cli;

class DurabilityIT extends InSandbox {
  private static final String PLAY = "exec ttt play Alice Bob --moves " + Cli.X_WINS;

  @BeforeEach
  void addPlayers() {
    sandbox.sh("ttt add-player Alice Bob").ok();
  }

  @Test
  void twentyGamesFinishingAtOnceAreAllCounted() {
    List<Running> games =
        Stream.generate(() -> sandbox.start("exec ttt play Alice Bob --json")).limit(20).toList();
    for (Running game : games) {
      game.type("a1\na2\nb1\nb2");
      for (int line = 0; line < 5; line++) {
        game.readLine();
      }
    }
    games.forEach(game -> game.type("c1"));
    games.forEach(game -> assertThat(game.finish().json().path("result").asText()).isEqualTo("X"));
    assertThat(sandbox.score("Alice")).isEqualTo("20-0-0");
    assertThat(sandbox.data().resolve("players.json")).content().contains("\"wins\": 20");
  }

  @ParameterizedTest
  @CsvSource({"KILL, 137", "INT, 130"})
  void aGameThatIsEndedByASignalScoresNothingAndCanBeResumed(String signal, int exit) {
    Running game = sandbox.start("exec env --default-signal ttt play Alice Bob --json");
    game.type("a1\na2");
    for (int line = 0; line < 3; line++) {
      game.readLine();
    }
    sandbox.sh("kill -s " + signal + " " + game.pid()).ok();
    assertThat(game.awaitExit().exit()).isEqualTo(exit);
    assertThat(sandbox.score("Alice")).isEqualTo("0-0-0");
    assertThat(sandbox.sh("ttt play --resume --moves b1,b2,c1").ok()).endsWith("Winner: Alice\n");
  }

  /** A limit on the size of files fails a write part of the way through, as a full disk does. */
  @Test
  void aResultThatDoesNotFitIsReportedWithItsMovesAndLeavesTheFilesWhole() throws IOException {
    sandbox.sh(PLAY).ok();
    byte[] history = Files.readAllBytes(sandbox.data().resolve("history.jsonl"));
    byte[] players = Files.readAllBytes(sandbox.data().resolve("players.json"));
    Sandbox.Run full = sandbox.sh("ulimit -f 1; " + PLAY);
    assertThat(full.exit()).isEqualTo(4);
    assertThat(full.err()).contains("could not be saved", "a1 a2 b1 b2 c1");
    assertThat(full.out()).doesNotContain("Winner");
    assertThat(sandbox.sh("ulimit -f 1; seq 50 | ttt add-player -").exit()).isEqualTo(4);
    assertThat(sandbox.data().resolve("history.jsonl")).hasBinaryContent(history);
    assertThat(sandbox.data().resolve("players.json")).hasBinaryContent(players);
    assertThat(sandbox.data().toFile().list()).noneMatch(name -> name.endsWith(".tmp"));
  }

  @Test
  void interruptedTrainingKeepsWhatItLearned() {
    // The folder's lock file appears just before training begins.
    Running training =
        sandbox.start("exec env --default-signal ttt train --size 4 --json --data-dir model");
    sandbox
        .sh("until [ -e model/.ttt.lock ]; do sleep 0.05; done; kill -s INT " + training.pid())
        .ok();
    Sandbox.Run stopped = training.awaitExit();
    assertThat(stopped.exit()).isEqualTo(130);
    assertThat(
            sandbox
                .sh("ttt train --size 4 --games 1 --json --data-dir model")
                .json()
                .path("games")
                .asLong())
        .isEqualTo(Sandbox.parse(stopped.out()).path("games").asLong() + 1);
  }
}
