package ttt.server;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Session;
import ttt.ai.Level;
import ttt.club.Player;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.UserText;
import ttt.json.Messages;

/** {@code /api/socket}: reads each message, and hands it to the visitor's game. */
final class SocketApi {
  private static final String PATH = "/api/socket";
  private static final String ARRIVAL = "arrival";
  private static final int POLICY_VIOLATION = 1008;

  private final House house;
  private final Rooms rooms;
  private final Doorman doorman;
  private final Throttle throttle;
  private final Map<Session, Visitor> visitors = new ConcurrentHashMap<>();
  private final Map<String, Integer> countByAddress = new ConcurrentHashMap<>();

  SocketApi(House house, Rooms rooms, Doorman doorman, Throttle throttle) {
    this.house = house;
    this.rooms = rooms;
    this.doorman = doorman;
    this.throttle = throttle;
  }

  void addTo(RoutesConfig routes) {
    routes.wsBeforeUpgrade(this::admit);
    routes.ws(PATH, this::handle);
  }

  void sweep() {
    for (Visitor visitor : visitors.values()) {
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

  private void admit(Context request) {
    house.site().check(request);
    String address = house.site().visitorAddress(request);
    throttle.request(address);
    request.attribute(ARRIVAL, new Visitor.Arrival(address, doorman.credential(request)));
  }

  private void handle(WsConfig socket) {
    socket.onConnect(this::connected);
    socket.onMessage(
        context -> visitor(context).ifPresent(visitor -> receive(visitor, context.message())));
    socket.onPong(context -> visitor(context).ifPresent(Visitor::heard));
    socket.onClose(this::closed);
    socket.onError(this::closed);
  }

  /**
   * The limits are told over the socket, since a browser shows a page nothing of a refused upgrade.
   */
  private void connected(WsContext context) {
    var visitor = new Visitor(context.session, requireNonNull(context.attribute(ARRIVAL)));
    int others = visitors.size();
    visitors.put(context.session, visitor);
    int neighbours = countByAddress.merge(visitor.arrival().address(), 1, Integer::sum) - 1;
    try {
      house.limits().checkRoom(Limit.CONNECTIONS, others);
      house.limits().checkRoom(Limit.ADDRESS_CONNECTIONS, neighbours);
    } catch (Denied full) {
      closed(context);
      visitor.send(full.toJson().toString());
      context.closeSession(POLICY_VIOLATION, "Too many connections");
    }
  }

  private void closed(WsContext context) {
    Visitor visitor = visitors.remove(context.session);
    if (visitor != null) {
      countByAddress.computeIfPresent(
          visitor.arrival().address(), (address, count) -> count == 1 ? null : count - 1);
      visitor.leave();
    }
  }

  private Optional<Visitor> visitor(WsContext context) {
    return Optional.ofNullable(visitors.get(context.session));
  }

  private void receive(Visitor visitor, String text) {
    visitor.heard();
    attempt(
        visitor,
        () -> {
          throttle.request(visitor.arrival().address());
          Optional<Player> player = doorman.player(visitor.arrival().credential());
          visitor.identify(player);
          JsonNode message = Messages.parse(text);
          String type = Messages.text(message, "type");
          if (type.equals("watch")) {
            withRoom(message, visitor, visitor::follow);
          } else {
            act(type, message, player.orElseThrow(Doorman::notSignedIn), visitor);
          }
        });
  }

  private void attempt(Visitor visitor, Runnable action) {
    try {
      action.run();
    } catch (RuntimeException failure) {
      visitor.send(Denied.of(failure, house.services().log()).toJson().toString());
    }
  }

  private void withRoom(JsonNode message, Visitor visitor, Consumer<Room> action) {
    String id = Messages.text(message, "game");
    rooms
        .atHand(id)
        .ifPresentOrElse(
            action,
            () -> house.errands().run(() -> attempt(visitor, () -> action.accept(rooms.find(id)))));
  }

  private void act(String type, JsonNode message, Player player, Visitor visitor) {
    switch (type) {
      case "open" -> visitor.follow(open(message, player));
      case "join" -> withRoom(message, visitor, room -> join(room, player, visitor));
      case "move" ->
          visitor
              .room()
              .move(
                  player,
                  requireNonNullElse(Messages.number(message, "number"), 0),
                  Messages.text(message, "square"));
      case "resign" -> visitor.room().resign(player);
      case "draw" -> visitor.room().draw(player);
      case "claim" -> visitor.room().claim(player);
      case "rematch" -> join(rooms.rematch(visitor.room(), player), player, visitor);
      default ->
          throw new RefusedException("There is no message type " + UserText.quote(type) + ".");
    }
  }

  private void join(Room room, Player player, Visitor visitor) {
    if (rooms.join(room, player, visitor)) {
      visitor.moveTo(room);
    } else {
      visitor.follow(room);
    }
  }

  private Room open(JsonNode message, Player player) {
    Rules rules =
        house
            .club()
            .roster()
            .settings()
            .rules(Messages.number(message, "size"), Messages.number(message, "winLength"), null);
    String opponent =
        message.hasNonNull("opponent") ? Messages.text(message, "opponent") : "friend";
    boolean person = opponent.equals("friend") || opponent.equals("anyone");
    Seat other = person ? Seat.EMPTY : new Seat(Level.named(opponent).seatName(), null);
    rooms.makeRoomFor(player);
    return rooms.open(player, new Seats(Seat.of(player), other), rules, opponent.equals("anyone"));
  }
}
