package ttt.match;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/**
 * A queue that other threads add to and one thread takes from, which can wait for it among others.
 */
public final class Mailbox<T> {
  private final Queue<T> items = new ArrayDeque<>();
  private CompletableFuture<Boolean> ready = new CompletableFuture<>();

  public synchronized void add(T item) {
    items.add(item);
    ready.complete(true);
  }

  /** Completes when there is something to {@link #take}. */
  public synchronized CompletableFuture<?> ready() {
    return ready;
  }

  /** Waits for the next item. */
  public T take() {
    ready().join();
    synchronized (this) {
      T item = items.remove();
      if (items.isEmpty()) {
        ready = new CompletableFuture<>();
      }
      return item;
    }
  }
}
