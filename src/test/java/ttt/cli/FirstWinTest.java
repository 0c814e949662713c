package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FirstWinTest {
  private static final String NEARLY_WON = "play Alice computer:easy --moves a1,a2,b1,b2";
  private static final String UNAIDED = "first unaided win against computer:easy";
  private static final String ASSISTED = "first win against computer:easy";

  @TempDir Path folder;
  private Cli ttt;

  @BeforeEach
  void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Alice Bob").ok();
  }

  private String finish(String entries) {
    ttt.run(NEARLY_WON);
    return ttt.run("play --resume", entries).ok();
  }

  @Test
  void aFirstWinIsCelebratedBeforeTheLastLine() {
    assertThat(finish("c1\n")).contains(UNAIDED).endsWith("Winner: Alice\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"c1\n", "hint\nc1\n"})
  void aWinAfterAnUnaidedOneIsNot(String entries) {
    finish("c1\n");
    assertThat(finish(entries)).doesNotContain("Your first");
  }

  @Test
  void lossesOtherLevelsAndOtherPlayersDoNotSpoilIt() {
    ttt.beat("computer:easy", "Alice");
    ttt.beat("Alice", "computer:medium");
    ttt.beat("Bob", "computer:easy");
    assertThat(finish("c1\n")).contains(UNAIDED);
  }

  @Test
  void theFirstUnaidedWinIsCelebratedAfterAnAssistedOne() {
    assertThat(finish("hint\nc1\n")).contains(ASSISTED);
    assertThat(finish("c1\n")).contains(UNAIDED);
  }

  @Test
  void aHintIsRememberedWhenTheGameIsResumed() {
    ttt.run(NEARLY_WON);
    ttt.run("play --resume", "hint\nquit\n");
    assertThat(ttt.run("play --resume", "c1\n").ok()).contains(ASSISTED);
  }

  @Test
  void anUndoIsRememberedWhenTheGameIsResumed() {
    ttt.run(NEARLY_WON + ",a3,c3");
    ttt.run("play --resume", "undo\nquit\n");
    assertThat(ttt.run("play --resume", "c1\n").ok()).contains(ASSISTED);
  }
}
