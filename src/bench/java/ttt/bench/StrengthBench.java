package ttt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ttt.acceptance.Sandbox;
import ttt.club.Score;
import ttt.match.series.EloDifference;

/** The engine against Rapfi, under c-gomoku-cli, at a second a move. */
final class StrengthBench {
  private static final int GAMES = 200;
  private static final Pattern SCORE =
      Pattern.compile("Score of ttt vs rapfi: (\\d+) - (\\d+) - (\\d+)");

  private StrengthBench() {}

  static void run(Sandbox sandbox) {
    sandbox.with("PEERS", Benchmarks.peers()).sh("ttt --version").ok();
    Benchmarks.heading("Rapfi with", "Won-drawn-lost", "Score", "95% margin");
    for (String limit : List.of("nodes=10000", "nodes=100000", "")) {
      Matcher score =
          SCORE.matcher(
              sandbox
                  .sh(
                      "cd \"$PEERS\" && ./c-gomoku-cli -each tc=0/1 -engine name=ttt \"cmd=$PROJECT/bin/ttt engine\" -engine name=rapfi cmd=rapfi/pbrain-rapfi "
                          + limit
                          + " -rule 0 -boardsize 15 -games "
                          + GAMES
                          + " -repeat -concurrency 2 -openings file=../data/openings-15.txt type=pos | grep '^Score' | tail -n 1")
                  .ok());
      assertThat(score.find()).isTrue();
      var record =
          new Score(
              Long.parseLong(score.group(1)),
              Long.parseLong(score.group(3)),
              Long.parseLong(score.group(2)));
      Benchmarks.row(
          "%s | %s | %.1f%% | ±%.1f",
          limit.isEmpty() ? "the same second" : limit,
          record,
          100 * EloDifference.share(record),
          100 * EloDifference.spread(record));
    }
  }
}
