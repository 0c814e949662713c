package ttt.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsCloseStatus;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.websocket.api.Session;
import ttt.server.Failures;
import ttt.server.ServerContext;
import ttt.server.StatusException;

/** {@code /api/socket}: opens, limits and closes the sockets. */
public final class SocketEndpoint {
  static final String PATH = "/api/socket";

  private final ServerContext server;
  private final SocketApi api;
  private final Quota quota;
  private final Map<Session, ClientSocket> sockets = new ConcurrentHashMap<>();

  public SocketEndpoint(ServerContext server, SocketApi api) {
    this.server = server;
    this.api = api;
    this.quota = new Quota(server.limits());
  }

  public void addTo(RoutesConfig routes) {
    routes.ws(PATH, this::listen);
    routes.wsException(
        Exception.class,
        (failure, context) -> server.services().log().accept(Failures.describe(failure)));
  }

  /** Drops the sockets that have gone silent, and signs out those of removed players. */
  public void sweep() {
    for (ClientSocket socket : sockets.values()) {
      socket.checkAlive();
      String playerId = socket.playerId();
      if (playerId != null && server.club().roster().withId(playerId).isEmpty()) {
        socket.leave();
        socket.identify(Optional.empty());
        socket.refuse(Authenticator.notSignedIn());
      }
    }
  }

  private void listen(WsConfig ws) {
    ws.onConnect(this::open);
    ws.onMessage(
        context -> find(context).ifPresent(socket -> api.receive(socket, context.message())));
    ws.onPong(context -> find(context).ifPresent(ClientSocket::heard));
    ws.onClose(this::remove);
    ws.onError(this::remove);
  }

  /** A limit is reported on the socket, since a browser hides why an upgrade was refused. */
  private void open(WsContext context) {
    var socket = new ClientSocket(context.session, Caller.of(context));
    try {
      quota.acquire(socket.address());
      sockets.put(context.session, socket);
    } catch (StatusException full) {
      socket.refuse(full);
      context.closeSession(WsCloseStatus.POLICY_VIOLATION, "Too many connections");
    }
  }

  private Optional<ClientSocket> find(WsContext context) {
    return Optional.ofNullable(sockets.get(context.session));
  }

  private void remove(WsContext context) {
    ClientSocket socket = sockets.remove(context.session);
    if (socket != null) {
      quota.release(socket.address());
      socket.leave();
    }
  }
}
