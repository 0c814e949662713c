package ttt.server;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import ttt.acceptance.Guest;
import ttt.cli.Cli;

/** Gives each test a server with Alice and Bob signed in, and a command line on its folder. */
abstract class WithServer {
  @TempDir Path folder;
  LocalServer server;
  Cli ttt;
  Guest alice;
  Guest bob;

  LocalServer newServer() {
    return new LocalServer(folder);
  }

  @BeforeEach
  void start() {
    server = newServer();
    ttt = new Cli(folder);
    alice = server.guest().named("Alice");
    bob = server.guest().named("Bob");
  }

  @AfterEach
  void stop() {
    server.close();
  }
}
