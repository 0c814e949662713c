package ttt.bench;

import java.util.ArrayList;
import java.util.List;
import ttt.acceptance.Sandbox;

/** Whole matches of the installed package, beside another referee. */
final class MatchBench {
  private static final int ROUNDS = 3;
  private static final int GAMES = 5_000;

  private final Sandbox sandbox;

  MatchBench(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  void run() {
    sandbox
        .with("PEERS", Benchmarks.peers())
        .sh("cc -O2 -o random \"$PEERS/random-engine.c\" && ttt --version")
        .ok();
    Benchmarks.heading(
        "5,000 games of two random engines on 15×15", "c-gomoku-cli", "ttt", "Ratio");
    for (int jobs = 1; jobs <= 2; jobs++) {
      List<Double> peer = new ArrayList<>();
      List<Double> own = new ArrayList<>();
      for (int round = 0; round < ROUNDS; round++) {
        peer.add(
            seconds(
                "\"$PEERS/c-gomoku-cli\" -each tc=0/1 -engine name=a cmd=./random -engine name=b cmd=./random -rule 0 -boardsize 15 -games "
                    + GAMES
                    + " -concurrency "
                    + jobs));
        own.add(
            seconds(
                "ttt match a b --gomocup a=./random --gomocup b=./random --games "
                    + GAMES
                    + " --jobs "
                    + jobs));
      }
      Benchmarks.row(
          "%d at a time | %.1f s | %.1f s | %.2f",
          jobs,
          Benchmarks.median(peer),
          Benchmarks.median(own),
          Benchmarks.median(own) / Benchmarks.median(peer));
    }
    System.out.println();
    Benchmarks.heading("Levels on 3×3, one job", "Games", "Games a second");
    for (String match :
        List.of(
            "computer:easy computer:medium 1000000",
            "computer:medium computer 100000",
            "computer computer 20000")) {
      String[] words = match.split(" ", -1);
      int games = Integer.parseInt(words[2]);
      // So small a heap shows that nothing is kept for each game.
      Benchmarks.row(
          "`%s` against `%s` | %,d | %,.0f",
          words[0],
          words[1],
          games,
          games
              / seconds(
                  "TTT_JAVA_OPTS=-Xmx24m ttt match "
                      + words[0]
                      + " "
                      + words[1]
                      + " --games "
                      + games));
    }
  }

  private double seconds(String command) {
    return Benchmarks.millis(() -> sandbox.sh(command + " > /dev/null").ok()) / 1000;
  }
}
