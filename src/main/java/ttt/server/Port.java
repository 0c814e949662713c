package ttt.server;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Invocable;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens. Input is handled on the thread that noticed it, since handing it to
 * another, as Jetty would, takes several system calls. So nothing may wait on these threads: see
 * {@link Errands}.
 */
final class Port extends ServerConnector {
  static final int THREADS = Runtime.getRuntime().availableProcessors();

  /** After a restart, everyone connects at once. */
  private static final int BACKLOG = 4_096;

  Port(Server server, HttpConfiguration http, ServerOptions options) {
    super(server, /* acceptors= */ 0, /* selectors= */ THREADS, new HttpConnectionFactory(http));
    setHost(options.host());
    setPort(options.port());
    setAcceptQueueSize(BACKLOG);
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    var endPoint =
        new SocketChannelEndPoint(channel, selector, key, getScheduler()) {
          @Override
          public @Nullable Runnable onSelected() {
            Runnable task = super.onSelected();
            return task == null
                ? null
                : Invocable.from(Invocable.InvocationType.NON_BLOCKING, task);
          }
        };
    endPoint.setIdleTimeout(getIdleTimeout());
    return endPoint;
  }
}
