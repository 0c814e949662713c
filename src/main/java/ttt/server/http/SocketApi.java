package ttt.server.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.function.Consumer;
import ttt.ai.Level;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.roster.Player;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.UserText;
import ttt.protocol.Messages;
import ttt.server.StatusException;
import ttt.server.rooms.House;
import ttt.server.rooms.Room;
import ttt.server.rooms.Rooms;

/** Reads each message on a socket, and hands it to the visitor's game. */
public final class SocketApi {
  private final House house;
  private final Rooms rooms;
  private final Doorman doorman;
  private final Throttle throttle;

  public SocketApi(House house, Rooms rooms, Doorman doorman, Throttle throttle) {
    this.house = house;
    this.rooms = rooms;
    this.doorman = doorman;
    this.throttle = throttle;
  }

  void receive(Visitor visitor, String text) {
    visitor.heard();
    attempt(
        visitor,
        () -> {
          throttle.request(visitor.arrival().address());
          Optional<Player> player = doorman.player(visitor.arrival());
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
      visitor.send(StatusException.of(failure, house.services().log()).toJson().toString());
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
    Seat other = person ? Seat.EMPTY : new Seat.Computer(Level.named(opponent));
    rooms.makeRoomFor(player);
    return rooms.open(player, new Seats(Seat.of(player), other), rules, opponent.equals("anyone"));
  }
}
