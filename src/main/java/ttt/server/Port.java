package ttt.server;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.util.thread.ThreadPool;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens. Input is handled on the thread that noticed it, since handing it to
 * another, as Jetty would, takes several system calls. So these threads wait for nothing but a
 * quick use of a file: the rest is for {@link Errands}.
 */
final class Port extends ServerConnector {
  static final int THREADS = Math.min(Runtime.getRuntime().availableProcessors(), 8);

  /** After a restart, everyone connects at once. */
  private static final int BACKLOG = 4_096;

  /** Beyond the sockets' limit, for requests and for telling visitors that it is reached. */
  private static final int SPARE_CONNECTIONS = 2_000;

  Port(Server server, HttpConfiguration http, ServerOptions options) {
    super(server, /* acceptors= */ 0, /* selectors= */ THREADS, new HttpConnectionFactory(http));
    setHost(options.host());
    setPort(options.port());
    setAcceptQueueSize(BACKLOG);
    server.addBean(
        new NetworkConnectionLimit(
            options.limits().of(Limit.CONNECTIONS) + SPARE_CONNECTIONS, this));
  }

  /** The threads that listen, and as many again to set up and close connections. */
  static ThreadPool threadPool() {
    var pool = new QueuedThreadPool(2 * THREADS);
    // Reserved threads are for taking over from a listening one that blocks.
    pool.setReservedThreads(0);
    return pool;
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    var endPoint = new TurnTaker(channel, selector, key, getScheduler());
    endPoint.setIdleTimeout(getIdleTimeout());
    return endPoint;
  }

  /** A connection that gets one read a turn, so that one which never stops holds up no other. */
  private static final class TurnTaker extends SocketChannelEndPoint {
    private volatile boolean hasTurn;

    TurnTaker(
        SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
      super(channel, selector, key, scheduler);
    }

    @Override
    public @Nullable Runnable onSelected() {
      hasTurn = true;
      Runnable task = super.onSelected();
      return task == null ? null : Invocable.from(Invocable.InvocationType.NON_BLOCKING, task);
    }

    @Override
    public int fill(ByteBuffer buffer) throws IOException {
      boolean mayRead = hasTurn || isInputShutdown();
      hasTurn = false;
      return mayRead ? super.fill(buffer) : 0;
    }
  }
}
