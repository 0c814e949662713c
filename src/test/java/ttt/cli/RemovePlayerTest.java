package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemovePlayerTest {
  @TempDir Path folder;
  private Cli ttt;

  @BeforeEach
  void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Alice Bob Carol").ok();
  }

  @Test
  void severalPlayersAreRemovedWithOneCopy() {
    assertThat(ttt.run("remove-player --yes Alice Bob alice").ok()).contains("Removed Alice, Bob.");
    assertThat(ttt.scores()).isEqualTo("Carol 0-0-0");
    assertThat(folder.toFile().list((parent, name) -> name.startsWith("players-"))).hasSize(1);
  }

  @Test
  void oneUnknownNameRemovesNobody() {
    assertThat(ttt.run("remove-player --yes Alice Nobody").err()).contains("Nobody");
    assertThat(ttt.scores()).contains("Alice");
  }
}
