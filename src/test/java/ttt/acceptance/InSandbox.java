package ttt.acceptance;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a sandbox, and ends the processes that it started. */
abstract class InSandbox {
  Sandbox sandbox;

  @BeforeEach
  void createSandbox(@TempDir Path folder) {
    sandbox = new Sandbox(folder);
  }

  @AfterEach
  void endProcesses() {
    sandbox.close();
  }
}
