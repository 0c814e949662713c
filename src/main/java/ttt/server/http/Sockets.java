package ttt.server.http;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import ttt.server.Limit;
import ttt.server.StatusException;
import ttt.server.rooms.House;

/**
 * The sockets at {@code /api/socket}: opening, limiting and closing them. Jetty upgrades them ahead
 * of Javalin, which spares each one a trip through the servlet layer and another thread.
 */
public final class Sockets {
  private static final String PATH = "/api/socket";

  /** Longer than a visitor's own test of silence. */
  private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(2);

  /** Jetty allocates this much for every message. A longer one takes several reads. */
  private static final int USUAL_MESSAGE_BYTES = 128;

  private final House house;
  private final SocketApi api;
  private final Set<Visitor> visitors = ConcurrentHashMap.newKeySet();
  private final Map<String, Integer> countByAddress = new ConcurrentHashMap<>();

  public Sockets(House house, SocketApi api) {
    this.house = house;
    this.api = api;
  }

  /** A handler that opens sockets, and passes other requests on. */
  public Handler upgrades(Server server, Handler next) {
    WebSocketUpgradeHandler upgrades =
        WebSocketUpgradeHandler.from(
            server,
            container -> {
              container.setMaxTextMessageSize(house.limits().of(Limit.MESSAGE_BYTES));
              container.setMaxBinaryMessageSize(house.limits().of(Limit.MESSAGE_BYTES));
              container.setIdleTimeout(IDLE_TIMEOUT);
              container.setInputBufferSize(USUAL_MESSAGE_BYTES);
              container.addMapping(
                  "/*",
                  (request, response, callback) -> {
                    if (!request.getHttpURI().getPath().equals(PATH)) {
                      StatusException.noSuchRequest().send(response, callback);
                      return null;
                    }
                    // Browsers offer compression, which would tie up a zlib stream for each socket.
                    response.setExtensions(List.of());
                    return new Listener(Arrival.of(request));
                  });
            });
    upgrades.setHandler(next);
    return upgrades;
  }

  public void sweep() {
    for (Visitor visitor : visitors) {
      visitor.checkPulse();
      if (visitor.playerId() != null
          && house.club().roster().withId(visitor.playerId()).isEmpty()) {
        // A player who was removed must not seem to be thinking for ever.
        visitor.leave();
        visitor.identify(Optional.empty());
        visitor.send(Doorman.notSignedIn().toJson().toString());
      }
    }
  }

  private void add(Visitor visitor) {
    int others = visitors.size();
    visitors.add(visitor);
    int neighbours = countByAddress.merge(visitor.arrival().address(), 1, Integer::sum) - 1;
    house.limits().checkRoom(Limit.CONNECTIONS, others);
    house.limits().checkRoom(Limit.ADDRESS_CONNECTIONS, neighbours);
  }

  private void remove(Visitor visitor) {
    if (visitors.remove(visitor)) {
      countByAddress.computeIfPresent(
          visitor.arrival().address(), (address, count) -> count == 1 ? null : count - 1);
      visitor.leave();
    }
  }

  /** Hears one socket. It is public because Jetty finds its methods by reflection. */
  public final class Listener implements Session.Listener.AutoDemanding {
    private final Arrival arrival;
    private volatile Optional<Visitor> admitted = Optional.empty();

    private Listener(Arrival arrival) {
      this.arrival = arrival;
    }

    /**
     * Limits are told over the socket, since a browser shows a page nothing of a refused upgrade.
     */
    @Override
    public void onWebSocketOpen(Session session) {
      var visitor = new Visitor(session, arrival);
      try {
        add(visitor);
        admitted = Optional.of(visitor);
      } catch (StatusException full) {
        remove(visitor);
        visitor.send(full.toJson().toString());
        session.close(StatusCode.POLICY_VIOLATION, "Too many connections", Callback.NOOP);
      }
    }

    @Override
    public void onWebSocketText(String text) {
      admitted.ifPresent(visitor -> api.receive(visitor, text));
    }

    /** Ignored, but Jetty only holds what is listened for to the limit of size. */
    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
      callback.succeed();
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
      admitted.ifPresent(Visitor::heard);
    }

    @Override
    public void onWebSocketError(Throwable cause) {
      admitted.ifPresent(Sockets.this::remove);
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback callback) {
      admitted.ifPresent(Sockets.this::remove);
      callback.succeed();
    }
  }
}
