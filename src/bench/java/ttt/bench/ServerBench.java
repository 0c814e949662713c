package ttt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import ttt.acceptance.Running;
import ttt.acceptance.Sandbox;
import ttt.club.History;
import ttt.club.Ids;
import ttt.club.Roster;
import ttt.store.JsonRepository;

/**
 * The server beside boardgame.io under the same load, then holding many games, then request by
 * request.
 */
final class ServerBench {
  private static final int WARM_UP_SECONDS = 40;
  private static final int SECONDS = 20;
  private static final int GAMES_HELD = 5_000;
  private static final int REQUESTS = 200;

  /** The whole load comes from one address and a few players. */
  private static final String SERVE =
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
            load.paced(GAMES_HELD, size, SECONDS / 2, SECONDS),
            server);
      }
    }
    server.kill();
    System.out.println();
    timeRequests();
  }

  private static void flatOut(String name, Load load, Running server) throws Exception {
    report(name + ", just started", load.flatOut(0, SECONDS), server);
    report(name + ", after a minute", load.flatOut(WARM_UP_SECONDS, SECONDS), server);
  }

  private void timeRequests() throws Exception {
    Map<String, String> rows = new LinkedHashMap<>();
    for (Path club :
        List.of(
            Clubs.create(sandbox.folder().resolve("small"), 20, 10),
            Clubs.create(sandbox.folder().resolve("large"), Roster.MAX_PLAYERS - 100, 1_000_000))) {
      Running server = sandbox.start(SERVE + club.getFileName());
      String address = server.readAddress();
      String latest =
          new History(new JsonRepository(club, System.err::println)).latest(1).get(0).id();
      for (String path :
          List.of(
              "/",
              "/assets/main.js",
              "/api/me",
              "/api/lobby",
              "/api/leaderboard",
              "/api/history",
              "/api/games/LATEST")) {
        rows.merge(
            "GET " + path,
            time(
                REQUESTS,
                i -> HttpRequest.newBuilder(URI.create(address + path.replace("LATEST", latest)))),
            (a, b) -> a + " | " + b);
      }
      rows.merge(
          "GET /api/games/UNKNOWN",
          time(11, i -> HttpRequest.newBuilder(URI.create(address + "/api/games/" + Ids.next()))),
          (a, b) -> a + " | " + b);
      rows.merge(
          "POST /api/names",
          time(
              11,
              i ->
                  HttpRequest.newBuilder(URI.create(address + "/api/names"))
                      .POST(HttpRequest.BodyPublishers.ofString("{\"name\":\"W" + i + "\"}"))),
          (a, b) -> a + " | " + b);
      server.kill();
    }
    Benchmarks.heading("Request", "20 players, 10 games", "100,000 players, a million games");
    rows.forEach((request, times) -> Benchmarks.row("`%s` | %s", request, times));
  }

  private static String time(int count, IntFunction<HttpRequest.Builder> request) {
    HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    List<Double> times =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    Benchmarks.millis(
                        () ->
                            assertThat(
                                    http.sendAsync(
                                            request.apply(i).build(),
                                            HttpResponse.BodyHandlers.discarding())
                                        .join()
                                        .statusCode())
                                .isIn(200, 404)))
            .toList();
    return String.format(Locale.ROOT, "%.1f ms", Benchmarks.median(times));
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
