package ttt.bench;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs all of a load's sockets and timers on one thread, which leaves the server the most room. */
final class EventLoop implements Closeable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private record Timer(long due, CompletableFuture<Void> ring) {}

  private final Selector selector = Selector.open();
  private final Queue<Timer> timers = new PriorityQueue<>(Comparator.comparingLong(Timer::due));

  EventLoop() throws IOException {}

  SelectionKey watch(SocketChannel channel, int events, Runnable onReady) throws IOException {
    return channel.register(selector, events, onReady);
  }

  /** Completes once {@link System#nanoTime} has reached this value. */
  CompletableFuture<Void> at(long due) {
    var timer = new Timer(due, new CompletableFuture<>());
    timers.add(timer);
    return timer.ring();
  }

  /** Runs until all of the work is done, and returns its results. */
  <T> List<T> finish(Stream<CompletableFuture<T>> work) throws IOException {
    List<CompletableFuture<T>> started = work.toList();
    CompletableFuture<Void> all =
        CompletableFuture.allOf(started.toArray(CompletableFuture<?>[]::new))
            .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    while (!all.isDone()) {
      selector.select(key -> ((Runnable) key.attachment()).run(), 1);
      while (!timers.isEmpty() && timers.element().due() <= System.nanoTime()) {
        timers.remove().ring().complete(null);
      }
    }
    all.join();
    return started.stream().map(CompletableFuture::join).toList();
  }

  @Override
  public void close() throws IOException {
    selector.close();
  }
}
