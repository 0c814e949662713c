package ttt.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import ttt.match.Background;

/** A socket to a server that reconnects by itself, and queues what happens for one reader. */
final class Connection implements AutoCloseable {
  private static final Duration RETRY_EVERY = Duration.ofMillis(500);
  private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(2);

  /** The server pings a quiet socket well within this time. */
  private static final Duration SILENCE_LIMIT = Duration.ofSeconds(45);

  /** Something that happened on the connection. */
  sealed interface Event {}

  record Received(String text) implements Event {}

  record Failed(ServerException failure) implements Event {}

  enum Change implements Event {
    DROPPED,
    RECONNECTED
  }

  private final Server server;
  private final @Nullable String cookie;
  private final Queue<Event> events = new ArrayDeque<>();
  private CompletableFuture<Boolean> ready = new CompletableFuture<>();
  private volatile Listener current;
  private volatile boolean closed;

  Connection(Server server, @Nullable String cookie) {
    this.server = server;
    this.cookie = cookie;
    try {
      current = connect();
    } catch (CompletionException e) {
      throw ServerException.unreachable(server.origin(), e);
    }
    Background.run(this::keepConnected);
  }

  /** Completes when there is an event to {@link #take}. */
  synchronized CompletableFuture<?> ready() {
    return ready;
  }

  Event take() {
    ready().join();
    synchronized (this) {
      Event event = events.remove();
      if (events.isEmpty()) {
        ready = new CompletableFuture<>();
      }
      return event;
    }
  }

  /**
   * A message sent while the connection is down is lost; {@link Change#RECONNECTED} is the time to
   * repeat it.
   */
  void send(JsonNode message) {
    current
        .socket
        .thenCompose(socket -> socket.sendText(message.toString(), true))
        .exceptionally(lost -> null)
        .join();
  }

  /** Drops the socket, to try again after the usual pause. */
  void restart() {
    current.ended.complete(true);
  }

  @Override
  public void close() {
    closed = true;
    current.socket.join().abort();
  }

  private synchronized void add(Event event) {
    events.add(event);
    ready.complete(true);
  }

  private Listener connect() {
    var listener = new Listener();
    listener.socket.complete(server.connect(cookie, listener).join());
    return listener;
  }

  private void keepConnected() {
    do {
      current.awaitEnd();
      add(Change.DROPPED);
    } while (reconnect());
  }

  private boolean reconnect() {
    for (long start = System.nanoTime(); !closed; ) {
      LockSupport.parkNanos(RETRY_EVERY.toNanos());
      try {
        current = connect();
        add(Change.RECONNECTED);
        return true;
      } catch (CompletionException e) {
        if (System.nanoTime() - start > GIVE_UP_AFTER.toNanos()) {
          add(new Failed(ServerException.unreachable(server.origin(), e)));
          return false;
        }
      }
    }
    return false;
  }

  /** Hears one socket, from its opening to its end. */
  private final class Listener implements WebSocket.Listener {
    private final CompletableFuture<WebSocket> socket = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final StringBuilder parts = new StringBuilder();
    private volatile long heardAt = System.nanoTime();

    void awaitEnd() {
      while (!ended.isDone() && System.nanoTime() - heardAt < SILENCE_LIMIT.toNanos()) {
        ended.copy().completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
      }
      socket.join().abort();
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      heardAt = System.nanoTime();
      if (parts.append(part).length() > Server.MAX_ANSWER_BYTES) {
        add(new Failed(server.notTtt()));
        return null;
      }
      if (last) {
        add(new Received(parts.toString()));
        parts.setLength(0);
      }
      from.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket from, ByteBuffer message) {
      heardAt = System.nanoTime();
      from.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      ended.complete(true);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      ended.complete(true);
    }
  }
}
