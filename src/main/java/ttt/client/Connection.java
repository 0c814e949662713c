package ttt.client;

import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import ttt.match.Background;
import ttt.match.Mailbox;
import ttt.protocol.ClientMessage;
import ttt.protocol.Json;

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

  private final ApiClient server;
  private final @Nullable String cookie;
  private final Mailbox<Event> events = new Mailbox<>();
  private volatile Listener current;
  private volatile boolean closed;

  Connection(ApiClient server, @Nullable String cookie) {
    this.server = server;
    this.cookie = cookie;
    current = connect();
    Background.run(this::keepConnected);
  }

  /** Completes when there is an event to {@link #take}. */
  CompletableFuture<?> ready() {
    return events.ready();
  }

  /** The next event, which is already there or is due as an answer. */
  Event take() {
    server.await(ready());
    return events.take();
  }

  /**
   * A message sent while the connection is down is lost; {@link Change#RECONNECTED} is the time to
   * repeat it.
   */
  void send(ClientMessage message) {
    Listener listener = current;
    try {
      server.await(
          listener.socket.thenCompose(socket -> socket.sendText(Json.write(message), true)));
    } catch (ServerException lost) {
      listener.ended.complete(true);
    }
  }

  /** Drops the socket, to try again after the usual pause. */
  void restart() {
    current.ended.complete(true);
  }

  @Override
  public void close() {
    closed = true;
    current.ended.complete(true);
    current.socket.join().abort();
  }

  private Listener connect() {
    var listener = new Listener();
    listener.socket.complete(server.connect(cookie, listener));
    return listener;
  }

  private void keepConnected() {
    do {
      current.awaitEnd();
      events.add(Change.DROPPED);
    } while (reconnect());
  }

  private boolean reconnect() {
    for (long start = System.nanoTime(); !closed; ) {
      LockSupport.parkNanos(RETRY_EVERY.toNanos());
      try {
        current = connect();
        events.add(Change.RECONNECTED);
        return true;
      } catch (ServerException e) {
        if (System.nanoTime() - start > GIVE_UP_AFTER.toNanos()) {
          events.add(new Failed(e));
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
      if (parts.append(part).length() > ApiClient.MAX_ANSWER_BYTES) {
        events.add(new Failed(server.notTtt()));
        return null;
      }
      if (last) {
        events.add(new Received(parts.toString()));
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
