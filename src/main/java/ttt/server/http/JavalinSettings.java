package ttt.server.http;

import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.QoSHandler;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import ttt.protocol.Links;
import ttt.server.Limit;
import ttt.server.ServerOptions;

/** Where Javalin listens, the files that it serves, and the limits that it applies itself. */
public final class JavalinSettings {
  static final String PAGE = "/web/index.html";

  /** After a restart, everyone connects at once. */
  private static final int BACKLOG = 4_096;

  /** Beyond the limit on sockets, for requests and for reporting that the limit is reached. */
  private static final int SPARE_CONNECTIONS = 2_000;

  /** Well below Javalin's 250 threads, so that slow readers leave some for the sockets. */
  private static final int CONCURRENT_DOWNLOADS = 100;

  /** Longer than the silence that {@link ClientSocket} allows. */
  private static final Duration SOCKET_IDLE_TIMEOUT = Duration.ofMinutes(2);

  /** Jetty allocates this much for every message. A longer one takes several reads. */
  private static final int SOCKET_BUFFER_BYTES = 128;

  private JavalinSettings() {}

  public static void apply(JavalinConfig config, ServerOptions options) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    int messageBytes = options.limits().of(Limit.MESSAGE_BYTES);
    config.http.maxRequestSize = messageBytes;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.jetty.addConnector((server, http) -> connector(server, http, options));
    config.jetty.modifyServer(server -> server.setHandler(downloadQueue()));
    // Javalin attaches the context to the server only after this hook, so the server is passed in.
    config.jetty.modifyServer(
        server ->
            config.jetty.modifyServletContextHandler(
                context -> declineSocketCompression(server, context)));
    config.jetty.modifyWebSocketServletFactory(
        sockets -> {
          sockets.setMaxTextMessageSize(messageBytes);
          sockets.setMaxBinaryMessageSize(messageBytes);
          sockets.setIdleTimeout(SOCKET_IDLE_TIMEOUT);
          sockets.setInputBufferSize(SOCKET_BUFFER_BYTES);
        });
    servePage(config);
  }

  private static void servePage(JavalinConfig config) {
    config.staticFiles.add(
        files -> {
          files.directory = "/web";
          files.location = Location.CLASSPATH;
          files.headers = Map.of();
        });
    // One page shows every view; its script reads the address.
    for (String path :
        List.of(Links.GAME_PATH, Links.INVITATION_PATH, "/account", "/leaderboard", "/player")) {
      config.spaRoot.addFile(path, PAGE);
    }
  }

  private static ServerConnector connector(
      Server server, HttpConfiguration http, ServerOptions options) {
    var connector = new ServerConnector(server, new HttpConnectionFactory(http));
    connector.setHost(options.host());
    connector.setPort(options.port());
    connector.setAcceptQueueSize(BACKLOG);
    server.addBean(
        new NetworkConnectionLimit(
            options.limits().of(Limit.CONNECTIONS) + SPARE_CONNECTIONS, connector));
    return connector;
  }

  private static QoSHandler downloadQueue() {
    var queue = new QoSHandler();
    queue.setMaxRequestCount(CONCURRENT_DOWNLOADS);
    queue.setMaxSuspendedRequestCount(BACKLOG);
    queue.includeMethod("GET");
    queue.excludePath(SocketEndpoint.PATH);
    return queue;
  }

  /** Browsers offer compression, which would tie up a zlib stream for each socket. */
  private static void declineSocketCompression(Server server, ServletContextHandler context) {
    WebSocketServerComponents.ensureWebSocketComponents(server, context)
        .getExtensionRegistry()
        .unregister("permessage-deflate");
  }
}
