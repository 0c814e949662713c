package ttt.client;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;
import ttt.game.Square;
import ttt.game.UserText;
import ttt.match.Match;
import ttt.match.Scene;
import ttt.protocol.ClientMessage;
import ttt.protocol.ServerMessage;

/**
 * A match on a server. An action is held until the server shows it done, so it survives a dropped
 * connection.
 */
public final class RemoteMatch implements Match, AutoCloseable {
  private static final String RECONNECTING = "The connection was lost. Reconnecting...";

  private final ApiClient server;
  private final Connection connection;
  private final boolean claimsByItself;
  private RemoteGame game;
  private Scene scene;
  private boolean connected = true;
  private @Nullable Pending pending;

  /** An action, and the number of moves in the game when it was taken. */
  private record Pending(ClientMessage message, int moveCount) {
    boolean isDoneIn(RemoteGame game) {
      return !game.isPlaying()
          || (message instanceof ClientMessage.Move
              && game.state().game().moves().size() > moveCount);
    }
  }

  /**
   * Enters a game.
   *
   * @param cookie null to watch
   * @param request an {@code open}, {@code join} or {@code watch} message
   * @param claimsByItself whether to claim an abandoned game, as nobody is there to be asked
   */
  public RemoteMatch(
      ApiClient server, @Nullable String cookie, ClientMessage request, boolean claimsByItself) {
    this.server = server;
    this.claimsByItself = claimsByItself;
    this.connection = new Connection(server, cookie);
    try {
      this.game = enter(request, "");
    } catch (RuntimeException e) {
      connection.close();
      throw e;
    }
    this.scene = describe(null);
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public CompletableFuture<?> nextChange() {
    return connection.ready();
  }

  @Override
  public void catchUp() {
    Connection.Event event = connection.take();
    String refusal = null;
    if (event instanceof Connection.Received received) {
      refusal = receive(parse(received));
    } else if (event instanceof Connection.Failed failed) {
      throw failed.failure();
    } else if (event == Connection.Change.RECONNECTED) {
      connection.send(new ClientMessage.Watch(game.state().id()));
    } else {
      connected = false;
    }
    update(refusal);
  }

  @Override
  public void play(Square square) {
    int number = game.state().play(square).game().moves().size();
    act(new ClientMessage.Move(number, square.toString()));
  }

  @Override
  public void undo() {
    throw new RefusedException("Moves cannot be taken back online.");
  }

  @Override
  public void resign() {
    act(new ClientMessage.Resign());
  }

  @Override
  public void draw() {
    var unused = game.state().draw();
    act(new ClientMessage.Draw());
  }

  @Override
  public void claim() {
    if (!game.canClaim()) {
      throw new RefusedException(
          "A win can only be claimed from an opponent who has been away, or has not moved, for too long.");
    }
    act(new ClientMessage.Claim());
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public boolean offersRematch() {
    return game.seat() != null;
  }

  @Override
  public Match rematch() {
    game = enter(new ClientMessage.Rematch(), game.state().id());
    update(null);
    return this;
  }

  @Override
  public void close() {
    connection.close();
  }

  /** Sends a request, and waits for a game other than the one being left. */
  private RemoteGame enter(ClientMessage request, String leaving) {
    connection.send(request);
    while (true) {
      Connection.Event event = connection.take();
      if (event instanceof Connection.Failed failed) {
        throw failed.failure();
      }
      if (!(event instanceof Connection.Received received)) {
        throw new ServerException(
            "The connection to " + server.origin() + " was lost. Try again.", null);
      }
      ServerMessage message = parse(received);
      if (message instanceof ServerMessage.Refusal refusal) {
        throw ServerException.of(refusal);
      }
      if (message instanceof ServerMessage.Game entered && !entered.game().id().equals(leaving)) {
        return read(entered);
      }
    }
  }

  /** Returns what the server has to say, if the message is a refusal or a notice. */
  private @Nullable String receive(ServerMessage message) {
    if (message instanceof ServerMessage.Notice notice) {
      return UserText.printable(notice.notice());
    }
    if (message instanceof ServerMessage.Refusal refusal) {
      String reason = UserText.printable(refusal.error());
      if (refusal.status() == 401 || refusal.status() == 404) {
        throw new ServerException(reason, null);
      }
      if (connected) {
        pending = null;
      } else {
        connection.restart();
      }
      return reason;
    }
    RemoteGame next = read((ServerMessage.Game) message);
    if (game.seat() != null && next.seat() == null) {
      throw new ServerException("You were signed out of " + server.origin() + ".", null);
    }
    game = next;
    pending = pending == null || pending.isDoneIn(game) ? null : pending;
    if (!connected && pending != null) {
      connection.send(pending.message());
    }
    connected = true;
    if (claimsByItself && game.canClaim() && pending == null) {
      claim();
    }
    return null;
  }

  private void act(ClientMessage message) {
    if (game.seat() == null) {
      throw new RefusedException("You are only watching. Type quit to leave.");
    }
    pending = new Pending(message, game.state().game().moves().size());
    if (connected) {
      connection.send(message);
    }
    update(null);
  }

  private void update(@Nullable String refusal) {
    scene = describe(refusal);
  }

  private Scene describe(@Nullable String refusal) {
    Scene.Turn turn = pending != null && game.isPlaying() ? Scene.Turn.ELSEWHERE : game.turn();
    String notice = refusal != null ? refusal : connected ? game.news().orElse(null) : RECONNECTING;
    return new Scene(game.state(), turn, game.isWaiting() ? game.link() : null, notice);
  }

  private ServerMessage parse(Connection.Received received) {
    return server.decode(() -> ServerMessage.parse(received.text()));
  }

  private RemoteGame read(ServerMessage.Game message) {
    return server.decode(() -> RemoteGame.of(message, server.origin()));
  }
}
