package ttt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import ttt.acceptance.Running;
import ttt.acceptance.Sandbox;
import ttt.club.Ids;
import ttt.club.roster.Roster;
import ttt.protocol.Links;

/** Starting a server, and single requests to it while it is idle. */
final class RequestBench {
  private static final int QUICK_ROUNDS = 200;
  private static final int SLOW_ROUNDS = 7;

  private static final List<String> PAGES =
      List.of(
          "/",
          "/assets/main.js",
          "/api/me",
          "/api/lobby",
          "/api/leaderboard",
          "/api/leaderboard?name=P19",
          "/api/leaderboard?by=rating",
          "/api/history",
          "/api/games/LATEST");

  private static final List<String> SEARCHES =
      List.of("/api/leaderboard?since=2020-01-01", "/api/stats?name=P0", "/api/history?name=P0");

  private final Sandbox sandbox;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Map<String, String> rows = new LinkedHashMap<>();

  RequestBench(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  void run() {
    measure(Clubs.create(sandbox.folder().resolve("few"), 20, 10));
    measure(
        Clubs.create(
            sandbox.folder().resolve("many"), Roster.MAX_PLAYERS - SLOW_ROUNDS, 1_000_000));
    Benchmarks.heading("Request", "20 players, 10 games", "100,000 players, a million games");
    rows.forEach((request, times) -> Benchmarks.row("%s | %s", request, times));
  }

  private void measure(Path club) {
    String serve = ServerBench.SERVE + club.getFileName();
    time(
        "`ttt serve`, until it listens",
        SLOW_ROUNDS,
        round -> {
          Running brief = sandbox.start(serve);
          brief.readAddress();
          brief.kill();
        });
    Running server = sandbox.start(serve);
    String address = server.readAddress();
    String latest = Clubs.latestGame(club);
    for (String path : PAGES) {
      time(
          "`GET " + path + "`",
          QUICK_ROUNDS,
          round -> send(to(address + path.replace("LATEST", latest)), 200));
    }
    for (String path : SEARCHES) {
      time("`GET " + path + "`", SLOW_ROUNDS, round -> send(to(address + path), 200));
    }
    time(
        "`GET /api/games/UNKNOWN`",
        SLOW_ROUNDS,
        round -> send(to(address + "/api/games/" + Ids.next()), 404));
    time(
        "`POST /api/names`",
        SLOW_ROUNDS,
        round ->
            send(
                to(address + "/api/names")
                    .POST(HttpRequest.BodyPublishers.ofString("{\"name\":\"W" + round + "\"}")),
                200));
    time(
        "`ttt join`, to watch a finished game",
        SLOW_ROUNDS,
        round -> sandbox.sh("exec ttt join --json " + Links.game(address, latest)).ok());
    server.kill();
  }

  private void time(String title, int rounds, IntConsumer work) {
    List<Double> times =
        IntStream.range(0, rounds)
            .mapToObj(round -> Benchmarks.millis(() -> work.accept(round)))
            .toList();
    rows.merge(
        title,
        String.format(Locale.ROOT, "%,.1f ms", Benchmarks.median(times)),
        (left, right) -> left + " | " + right);
  }

  private static HttpRequest.Builder to(String address) {
    return HttpRequest.newBuilder(URI.create(address));
  }

  private void send(HttpRequest.Builder request, int status) {
    assertThat(
            http.sendAsync(request.build(), HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode())
        .isEqualTo(status);
  }
}
