package ttt.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ttt.game.Games;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.match.Background;

/** A bounded load of random games, from a hundred threads. */
final class Load {
  static final int THREADS = 100;

  private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

  private final List<WireGame.Pair> pairs = new ArrayList<>();
  private int size;
  private List<List<Square>> scripts;

  /** Moves completed in the measured time, and how long each took in milliseconds. */
  record Figures(double movesPerSecond, double median, double percentile99) {}

  Load(WireGame.Protocol protocol, int port) throws IOException {
    for (int i = 0; i < THREADS; i++) {
      pairs.add(protocol.pair(port, "X" + i, "O" + i));
    }
  }

  /** Each thread plays one game after another, as fast as the server allows. */
  Figures flatOut(int warmUpSeconds, int seconds) throws InterruptedException, ExecutionException {
    useBoard(3);
    return run(1, false, warmUpSeconds, seconds);
  }

  /**
   * Each game moves once a second. A move is timed from when it was due, so a stall counts in full.
   */
  Figures paced(int games, int boardSize, int warmUpSeconds, int seconds)
      throws InterruptedException, ExecutionException {
    useBoard(boardSize);
    return run(games / THREADS, true, warmUpSeconds, seconds);
  }

  private void useBoard(int boardSize) {
    var random = new SplittableRandom(1);
    size = boardSize;
    scripts =
        Stream.generate(
                () ->
                    Games.playedAtRandom(new TicTacToe(Rules.of(size, size)), size * size, random)
                        .moves())
            .limit(1_000)
            .toList();
  }

  private Figures run(int gamesEach, boolean paced, int warmUpSeconds, int seconds)
      throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(THREADS, Background::thread);
    List<Future<List<Table>>> seated =
        pool.invokeAll(
            IntStream.range(0, THREADS)
                .<Callable<List<Table>>>mapToObj(thread -> () -> seat(thread, gamesEach))
                .toList());
    long start = System.nanoTime();
    long from = start + warmUpSeconds * SECOND;
    List<Callable<List<Double>>> threads = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      List<Table> tables = seated.get(i).get();
      long gap = paced ? SECOND / gamesEach : 0;
      long first = start + gap * i / THREADS;
      threads.add(() -> play(tables, first, gap, from, from + seconds * SECOND));
    }
    List<Double> times = new ArrayList<>();
    for (Future<List<Double>> thread : pool.invokeAll(threads)) {
      times.addAll(thread.get());
    }
    pool.shutdown();
    return new Figures(
        (double) times.size() / seconds,
        Benchmarks.median(times),
        Benchmarks.percentile(0.99, times));
  }

  /** Each game starts at a random move, so that they do not all end together. */
  private List<Table> seat(int thread, int games) throws IOException {
    var random = new SplittableRandom(thread);
    List<Table> tables = new ArrayList<>();
    while (tables.size() < games) {
      var table = new Table(pairs.get(thread), random);
      table.seat();
      for (int moves = random.nextInt(table.script.size()); moves > 0; moves--) {
        table.move();
      }
      tables.add(table);
    }
    return tables;
  }

  private static List<Double> play(List<Table> tables, long first, long gap, long from, long until)
      throws IOException {
    List<Double> times = new ArrayList<>();
    for (int turn = 0; System.nanoTime() < until; turn++) {
      Table table = tables.get(turn % tables.size());
      table.seat();
      long due = gap == 0 ? System.nanoTime() : first + turn * gap;
      while (System.nanoTime() < due) {
        LockSupport.parkNanos(due - System.nanoTime());
      }
      table.move();
      long done = System.nanoTime();
      if (done >= from && done < until) {
        times.add((done - due) / 1e6);
      }
    }
    for (Table table : tables) {
      table.clear();
    }
    return times;
  }

  /** Where one game follows another. */
  private final class Table {
    private final WireGame.Pair pair;
    private final RandomGenerator random;
    private WireGame game;
    private List<Square> script;
    private int played;

    Table(WireGame.Pair pair, RandomGenerator random) {
      this.pair = pair;
      this.random = random;
    }

    void seat() throws IOException {
      if (game == null || played == script.size()) {
        clear();
        game = pair.start(size);
        script = scripts.get(random.nextInt(scripts.size()));
        played = 0;
      }
    }

    void move() throws IOException {
      game.move(played + 1, script.get(played));
      played++;
    }

    void clear() throws IOException {
      if (game != null) {
        game.close();
      }
    }
  }
}
