package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ttt.acceptance.Sandbox;

class RecountTest {
  @TempDir Path folder;
  private Cli ttt;
  private Path players;

  @BeforeEach
  void playAGame() {
    ttt = new Cli(folder);
    players = folder.resolve("players.json");
    ttt.run("add-player Alice Bob").ok();
    ttt.beat("Alice", "Bob");
  }

  private void inflateAWin() throws IOException {
    Files.writeString(players, Files.readString(players).replace("\"wins\": 1", "\"wins\": 7"));
  }

  @Test
  void showsWhatWouldChangeAndNeedsAYes() throws IOException {
    inflateAWin();
    Sandbox.Run asked = ttt.run("recount");
    assertThat(asked.exit()).isEqualTo(1);
    assertThat(asked.out()).contains("Alice: 7-0-0 -> 1-0-0").doesNotContain("Bob");
    assertThat(ttt.scores()).startsWith("Alice 7-0-0");
  }

  @Test
  void keepsADatedCopy() throws IOException {
    inflateAWin();
    String copy = ttt.run("recount --yes").ok().replaceFirst("(?s).* cp (\\S+) .*", "$1");
    assertThat(Path.of(copy)).content().contains("\"wins\": 7");
    assertThat(ttt.scores()).isEqualTo("Alice 1-0-0, Bob 0-0-1");
  }

  @Test
  void countsSinceEachPlayersLastResetAndLeavesOutVoidedGames() {
    ttt.run("reset --yes Alice").ok();
    ttt.run("void --yes " + ttt.beat("Alice", "Bob")).ok();
    ttt.beat("Bob", "Alice");
    assertThat(ttt.run("recount").ok()).contains("agree with history");
  }

  @Test
  void rebuildsLostPlayersUnderTheirLatestNames() throws IOException {
    ttt.run("rename-player Alice Ann").ok();
    ttt.run("remove-player --yes Bob").ok();
    ttt.run("add-player Bob").ok();
    ttt.beat("Ann", "Bob");
    Files.delete(players);
    ttt.run("recount --yes").ok();
    assertThat(ttt.scores()).isEqualTo("Ann 2-0-0, Bob 0-0-1, Bob (2) 0-0-1");
    assertThat(ttt.run("history Ann --json").json()).hasSize(2);
  }

  @Test
  void anEmptyFolderStaysEmpty() {
    new Cli(folder.resolve("absent")).run("recount --yes").ok();
    assertThat(folder.resolve("absent")).doesNotExist();
  }
}
