package ttt.bench;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ttt.acceptance.Running;
import ttt.acceptance.Sandbox;

/** The server beside boardgame.io under the same load, then holding many games. */
final class ServerBench {
  private static final int WARM_UP_SECONDS = 40;
  private static final int SECONDS = 20;
  private static final int GAMES_HELD = 5_000;
  private static final int SECONDS_HELD = 60;

  /** The whole load comes from one address and a few players. */
  static final String SERVE =
      "exec ttt serve --port 0 --limit requests=1000000 --limit address-connections=12000 --limit player-games=400 --limit games=20000 --data-dir ";

  private final Sandbox sandbox;

  ServerBench(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  void run() throws Exception {
    Benchmarks.heading(
        "Server and load", "Moves a second", "Median", "99th percentile", "Peak memory");
    sandbox
        .sh(
            "cp -R \"$PROJECT/src/bench/peer\" peer && cd peer && npm install --no-package-lock --silent")
        .ok();
    Running peer = sandbox.start("NODE_ENV=production exec node peer/server.js");
    try (var load = new Load(PeerGame::pair, port(peer))) {
      flatOut("boardgame.io 0.50.2", load, peer);
    }
    peer.kill();
    Running server = sandbox.start(SERVE + "load");
    try (var load = new Load(TttGame::pair, port(server))) {
      flatOut("ttt", load, server);
      for (int size : List.of(6, 3)) {
        report(
            "ttt, 5,000 games of size " + size + " at a move a second",
            load.paced(GAMES_HELD, size, SECONDS / 2, SECONDS_HELD),
            server);
      }
    }
    server.kill();
  }

  private static void flatOut(String name, Load load, Running server) throws Exception {
    report(name + ", just started", load.flatOut(0, SECONDS), server);
    report(name + ", after a minute", load.flatOut(WARM_UP_SECONDS, SECONDS), server);
  }

  private static int port(Running server) {
    return URI.create(server.readAddress()).getPort();
  }

  private static void report(String title, Load.Figures figures, Running server)
      throws IOException {
    String peak =
        Wire.between(Files.readString(Path.of("/proc/" + server.pid() + "/status")), "VmHWM:", "kB")
            .strip();
    Benchmarks.row(
        "%s | %,.0f | %.1f ms | %.1f ms | %,d MB",
        title,
        figures.movesPerSecond(),
        figures.median(),
        figures.percentile99(),
        Long.parseLong(peak) / 1024);
  }
}
