package ttt.bench;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ttt.game.Rules;

/** A bounded load of random games among a hundred pairs of players. */
final class Load implements Closeable {
  private static final int PAIRS = 100;
  private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

  private final EventLoop loop = new EventLoop();
  private final RandomGenerator random = new SplittableRandom(1);
  private final List<WireGame.Pair> pairs;

  /** Moves completed in the measured time, and how long each took in milliseconds. */
  record Figures(double movesPerSecond, double median, double percentile99) {}

  Load(WireGame.Protocol protocol, int port) throws IOException {
    pairs =
        loop.finish(
            IntStream.range(0, PAIRS)
                .mapToObj(i -> protocol.pair(() -> Wire.connect(loop, port), "X" + i, "O" + i)));
  }

  /** Each pair plays one 3×3 game after another, as fast as the server allows. */
  Figures flatOut(int warmUpSeconds, int seconds) throws IOException {
    return run(PAIRS, 3, 0, warmUpSeconds, seconds);
  }

  /**
   * Each game moves once a second. A move is timed from when it was due, so a stall counts in full.
   */
  Figures paced(int games, int size, int warmUpSeconds, int seconds) throws IOException {
    return run(games, size, SECOND, warmUpSeconds, seconds);
  }

  @Override
  public void close() throws IOException {
    loop.close();
  }

  private Figures run(int games, int size, long gap, int warmUpSeconds, int seconds)
      throws IOException {
    List<Table> tables = new ArrayList<>();
    while (tables.size() < games) {
      List<Table> more =
          pairs.stream().map(pair -> new Table(pair, Rules.of(size, size), random)).toList();
      finish(more.stream().map(Table::startMidGame));
      tables.addAll(more);
    }
    long start = System.nanoTime();
    long from = start + warmUpSeconds * SECOND;
    var run = new Run(gap, from, from + seconds * SECOND);
    finish(
        IntStream.range(0, games).mapToObj(i -> run.play(tables.get(i), start + gap * i / games)));
    finish(tables.stream().map(Table::finish));
    return new Figures(
        (double) run.times.size() / seconds,
        Benchmarks.median(run.times),
        Benchmarks.percentile(0.99, run.times));
  }

  private void finish(Stream<CompletableFuture<?>> work) throws IOException {
    loop.finish(work.map(CompletableFuture::allOf));
  }

  /** One stretch of load, of which the moves that end from {@code from} on are measured. */
  private final class Run {
    private final List<Double> times = new ArrayList<>();
    private final long gap;
    private final long from;
    private final long until;

    Run(long gap, long from, long until) {
      this.gap = gap;
      this.from = from;
      this.until = until;
    }

    CompletableFuture<?> play(Table table, long due) {
      if (System.nanoTime() >= until) {
        return CompletableFuture.completedFuture(table);
      }
      return table
          .seat()
          .thenCompose(
              seated ->
                  gap == 0
                      ? move(table, System.nanoTime())
                      : loop.at(due).thenCompose(rung -> move(table, due)))
          .thenCompose(moved -> play(table, due + gap));
    }

    private CompletableFuture<Void> move(Table table, long due) {
      return table
          .move()
          .thenRun(
              () -> {
                long done = System.nanoTime();
                if (done >= from && done < until) {
                  times.add((done - due) / 1e6);
                }
              });
    }
  }
}
