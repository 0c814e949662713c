package ttt.server.http;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import ttt.ai.Level;
import ttt.club.Seat;
import ttt.club.history.OnlineGame;
import ttt.club.roster.Player;
import ttt.game.Keywords;
import ttt.game.Rules;
import ttt.protocol.ClientMessage;
import ttt.server.ServerContext;
import ttt.server.StatusException;
import ttt.server.rooms.Room;
import ttt.server.rooms.Rooms;

/** Acts on each message of a socket. Jetty delivers them one at a time, in order. */
public final class SocketApi {
  private final ServerContext server;
  private final Rooms rooms;
  private final Authenticator authenticator;
  private final Throttle throttle;

  public SocketApi(
      ServerContext server, Rooms rooms, Authenticator authenticator, Throttle throttle) {
    this.server = server;
    this.rooms = rooms;
    this.authenticator = authenticator;
    this.throttle = throttle;
  }

  void receive(ClientSocket socket, String text) {
    socket.heard();
    try {
      throttle.request(socket.address());
      Optional<Player> player = authenticator.player(socket.caller());
      socket.identify(player);
      ClientMessage message = ClientMessage.parse(text);
      if (message instanceof ClientMessage.Watch watch) {
        socket.follow(rooms.find(watch.game()));
      } else {
        act(message, player.orElseThrow(Authenticator::notSignedIn), socket);
      }
    } catch (RuntimeException failure) {
      socket.refuse(StatusException.of(failure, server.services().log()));
    }
  }

  private void act(ClientMessage message, Player player, ClientSocket socket) {
    if (message instanceof ClientMessage.Move move) {
      socket.room().move(player, move.number(), move.square());
    } else if (message instanceof ClientMessage.Open open) {
      socket.follow(open(open, player));
    } else if (message instanceof ClientMessage.Join join) {
      join(rooms.find(join.game()), player, socket);
    } else if (message instanceof ClientMessage.Resign) {
      socket.room().resign(player);
    } else if (message instanceof ClientMessage.Cancel) {
      socket.room().cancel(player);
    } else if (message instanceof ClientMessage.Decline) {
      socket.room().decline(player);
    } else if (message instanceof ClientMessage.Draw) {
      socket.room().draw(player);
    } else if (message instanceof ClientMessage.Claim) {
      socket.room().claim(player);
    } else if (message instanceof ClientMessage.Rematch) {
      rooms.makeRoomFor(player);
      join(socket.room().rematch(player), player, socket);
    } else {
      throw new IllegalArgumentException("Unhandled message: " + message);
    }
  }

  private void join(Room room, Player player, ClientSocket socket) {
    if (room.hasSeatFor(player)) {
      rooms.makeRoomFor(player);
    }
    if (room.join(player, socket)) {
      socket.moveTo(room);
    } else {
      socket.follow(room);
    }
  }

  private Room open(ClientMessage.Open message, Player player) {
    Rules rules =
        server.club().roster().settings().rules(message.size(), message.winLength(), null);
    String opponent = requireNonNullElse(message.opponent(), "friend");
    boolean person = opponent.equals("friend") || opponent.equals("anyone");
    Seat other = person ? new Seat.Empty() : new Seat.Computer(Level.named(opponent));
    return rooms.open(
        player,
        other,
        rules,
        opponent.equals("anyone"),
        Keywords.parse(OnlineGame.Side.class, requireNonNullElse(message.side(), "x")));
  }
}
