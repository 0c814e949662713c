package ttt.server.http;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;
import ttt.club.roster.Player;
import ttt.game.RefusedException;
import ttt.server.StatusException;
import ttt.server.rooms.Room;
import ttt.server.rooms.Viewer;

/** One socket, which follows one game at a time. */
public final class ClientSocket implements Viewer {
  /** A client that falls this far behind is dropped, and can reconnect. */
  private static final int MAX_UNSENT_MESSAGES = 128;

  private static final Duration PING_AFTER = Duration.ofSeconds(20);
  private static final Duration DROP_AFTER = Duration.ofSeconds(45);

  private final Session session;
  private final Caller caller;
  private final Callback dropOnFailure;
  private volatile @Nullable String playerId;
  private volatile @Nullable Room room;
  private volatile long heardAt = System.nanoTime();
  private volatile boolean pinged;

  ClientSocket(Session session, Caller caller) {
    this.session = session;
    this.caller = caller;
    // On another thread, since a failure can be reported while a game's lock is held.
    this.dropOnFailure =
        Callback.from(() -> {}, failure -> ForkJoinPool.commonPool().execute(session::disconnect));
    session.setMaxOutgoingFrames(MAX_UNSENT_MESSAGES);
  }

  /** What the limits count this client by: an IPv4 address or an IPv6 network. */
  @Override
  public String address() {
    return caller.address();
  }

  Caller caller() {
    return caller;
  }

  @Override
  public @Nullable String playerId() {
    return playerId;
  }

  void identify(Optional<Player> player) {
    playerId = player.map(Player::id).orElse(null);
  }

  @Override
  public boolean isConnected() {
    return session.isOpen();
  }

  @Override
  public void send(String message) {
    session.sendText(message, dropOnFailure);
  }

  void refuse(StatusException refusal) {
    send(refusal.toJson());
  }

  Room room() {
    Room current = room;
    if (current == null) {
      throw new RefusedException("Open, join or watch a game first.");
    }
    return current;
  }

  void follow(Room next) {
    moveTo(next);
    next.enter(this);
  }

  /** Takes note of a room that the socket has entered. */
  void moveTo(Room next) {
    if (!next.equals(room)) {
      leave();
    }
    room = next;
  }

  void leave() {
    Room current = room;
    room = null;
    if (current != null) {
      current.leave(this);
    }
  }

  void heard() {
    heardAt = System.nanoTime();
    pinged = false;
  }

  /** A phone that loses its network says nothing, so silence has to be tested. */
  void checkAlive() {
    long silence = System.nanoTime() - heardAt;
    if (silence > DROP_AFTER.toNanos()) {
      session.disconnect();
    } else if (silence > PING_AFTER.toNanos() && !pinged) {
      pinged = true;
      session.sendPing(ByteBuffer.allocate(0), dropOnFailure);
    }
  }
}
