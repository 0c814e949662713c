package ttt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ttt.acceptance.Sandbox;
import ttt.club.roster.Roster;

/** Whole processes of the installed package, each run in turn with a JVM that prints one line. */
final class CommandBench {
  private static final int ROUNDS = 7;

  /**
   * {@code #} stands for the number of the round, {@code LATEST} for the latest game, and {@code
   * WEEK} for a sheet of 30 games.
   */
  private static final List<String> WITH_DATA =
      List.of(
          "leaderboard",
          "leaderboard --all --json",
          "leaderboard --by rating",
          "leaderboard --by points --since 2020-01-01",
          "stats P0",
          "config",
          "config --max-size 26",
          "rules",
          "add-player N#",
          "rename-player N# M#",
          "remove-player --yes M#",
          "reset --yes P9",
          "play P0 P1 --moves a1,a2,b1,b2,c1",
          "play P0 computer --moves a1,a2,b1,b2,c3",
          "record P0 P1 --winner P0",
          "record --csv WEEK --repeats add",
          "add-player --csv WEEK --column x --if-missing",
          "history",
          "history --last 100000 --json",
          "history P0",
          "history P0 P1",
          "replay",
          "void --yes LATEST",
          "recount --yes",
          "match --pairings P0 P1 P2 P3",
          "invite P0",
          "complete -- ttt~play~P1 P1");

  private static final List<String> WITHOUT_DATA =
      List.of(
          "--help",
          "menu",
          "completion bash",
          "analyze",
          "analyze --size 5 --win-length 4 --all --json",
          "analyze --size 6 --win-length 4 --json",
          "analyze --size 6 --win-length 4",
          "analyze --size 6 --win-length 5 --json",
          "analyze --size 7 --win-length 5 --json",
          "analyze --size 26",
          "play --size 26 computer computer",
          "match computer computer:medium --games 100",
          "train --fresh",
          "train --fresh --size 4");

  private final Sandbox sandbox;
  private final String ttt;

  CommandBench(Sandbox sandbox) {
    this.sandbox = sandbox;
    this.ttt = sandbox.folder().resolve("prefix/bin/ttt").toString();
  }

  void run() {
    sandbox.sh("\"$PROJECT/bin/install\" prefix").ok();
    List<Path> clubs =
        List.of(
            Clubs.create(sandbox.folder().resolve("small"), 20, 10),
            Clubs.create(sandbox.folder().resolve("long"), 20, 1_000_000),
            Clubs.create(
                sandbox.folder().resolve("large"), Roster.MAX_PLAYERS - ROUNDS, 1_000_000));
    Benchmarks.heading(
        "Command",
        "20 players, 10 games",
        "20 players, a million games",
        "100,000 players, a million games");
    for (String command : WITH_DATA) {
      Benchmarks.row(
          "`%s` | %s",
          command.replace('~', ' '),
          clubs.stream().map(club -> measure(command, club)).collect(Collectors.joining(" | ")));
    }
    System.out.println();
    Benchmarks.heading("Command", "Time");
    for (String command : WITHOUT_DATA) {
      Benchmarks.row("`%s` | %s", command, measure(command, clubs.get(0)));
    }
    Benchmarks.row("`record --csv`, 100,000 results | %s", measureImport(sheet(100_000, false)));
    Benchmarks.row(
        "`record --csv`, 100,000 games with ids and moves | %s",
        measureImport(sheet(100_000, true)));
  }

  private Path sheet(int rows, boolean detailed) {
    return Clubs.sheet(
        sandbox.folder().resolve(rows + "-" + detailed + ".csv"), 20, rows, detailed);
  }

  /** Each round has a new club, to which every row is new. */
  private String measureImport(Path sheet) {
    List<Double> times = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      Path club = Clubs.create(Path.of(sheet + "-" + round), 20, 10);
      times.add(time(List.of(ttt, "record", "--csv", sheet.toString()), club));
    }
    return String.format(Locale.ROOT, "%,.0f ms", Benchmarks.median(times));
  }

  private String measure(String command, Path club) {
    List<String> hello =
        List.of(
            Path.of(System.getProperty("java.home"), "bin/java").toString(),
            "-cp",
            Sandbox.PROJECT.resolve("target/test-classes").toString(),
            Hello.class.getName());
    List<Double> baseline = new ArrayList<>();
    List<Double> times = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      Stream<String> words =
          Stream.of(command.replace("#", String.valueOf(round)).split(" ", -1))
              .map(word -> word.replace('~', ' '))
              .map(word -> word.equals("LATEST") ? Clubs.latestGame(club) : word)
              .map(word -> word.equals("WEEK") ? sheet(30, false).toString() : word);
      baseline.add(time(hello, club));
      times.add(time(Stream.concat(Stream.of(ttt), words).toList(), club));
    }
    return String.format(
        Locale.ROOT,
        "%,.0f ms (%.1f×)",
        Benchmarks.median(times),
        Benchmarks.median(times) / Benchmarks.median(baseline));
  }

  private static double time(List<String> command, Path club) {
    var builder =
        new ProcessBuilder(command)
            .redirectInput(new File("/dev/null"))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .putAll(
            Map.of("TTT_DATA_DIR", club.toString(), "JAVA_HOME", System.getProperty("java.home")));
    return Benchmarks.millis(
        () -> {
          try {
            assertThat(builder.start().waitFor()).as("%s", command).isZero();
          } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
          }
        });
  }
}
