package ttt.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a command line on a new club of Alice and Bob. */
public abstract class WithPlayers {
  @TempDir protected Path folder;
  protected Cli ttt;

  @BeforeEach
  protected void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Alice Bob").ok();
  }
}
