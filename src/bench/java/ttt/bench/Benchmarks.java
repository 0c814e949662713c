package ttt.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Locale;
import ttt.acceptance.Sandbox;
import ttt.ai.engine.Tuner;

/** Runs the benchmarks named as arguments, and prints their figures as Markdown tables. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    Path scratch = Files.createTempDirectory(Sandbox.PROJECT.resolve("target"), "bench");
    try (var sandbox = new Sandbox(scratch)) {
      for (String name : args) {
        System.out.println("\n## " + name + "\n");
        switch (name) {
          case "solver" -> SolverBench.run();
          case "learner" -> LearnerBench.run();
          case "commands" -> new CommandBench(sandbox).run();
          case "server" -> new ServerBench(sandbox).run();
          case "matches" -> new MatchBench(sandbox).run();
          case "strength" -> StrengthBench.run(sandbox);
          case "tune" -> Tuner.run();
          case "requests" -> new RequestBench(sandbox).run();
          default ->
              throw new IllegalArgumentException(
                  "Pick from solver, learner, commands, server, requests, matches, strength and tune, not "
                      + name);
        }
      }
    } finally {
      new ProcessBuilder("rm", "-rf", scratch.toString()).start().waitFor();
    }
  }

  /** The folder with the other programs that are measured. See docs/performance.md. */
  static String peers() {
    String folder = System.getProperty("peers", "");
    if (folder.isEmpty()) {
      throw new IllegalArgumentException("Name the folder with the peers: -Dpeers=DIR");
    }
    return Path.of(folder).toAbsolutePath().toString();
  }

  static void row(String format, Object... values) {
    System.out.println("| " + String.format(Locale.ROOT, format, values) + " |");
  }

  static void heading(String... titles) {
    row("%s", String.join(" | ", titles));
    row("%s", String.join(" | ", Collections.nCopies(titles.length, "---")));
  }

  static double millis(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  static double percentile(double share, Collection<Double> values) {
    return values.stream().sorted().skip((long) (share * values.size())).findFirst().orElseThrow();
  }

  static double median(Collection<Double> values) {
    return percentile(0.5, values);
  }
}
