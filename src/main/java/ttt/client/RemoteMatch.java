package ttt.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;
import ttt.game.Square;
import ttt.game.UserText;
import ttt.match.Match;
import ttt.match.Scene;
import ttt.protocol.Messages;

/**
 * A match on a server. An action is held until the server shows it done, so it survives a dropped
 * connection.
 */
public final class RemoteMatch implements Match, AutoCloseable {
  private static final String RECONNECTING = "The connection was lost. Reconnecting...";

  private final Server server;
  private final Connection connection;
  private final boolean claimsByItself;
  private GameMessage game;
  private Scene scene;
  private boolean connected = true;
  private @Nullable Pending pending;

  /** An action, and the number of moves in the game when it was taken. */
  private record Pending(ObjectNode message, int moveCount, boolean isMove) {
    boolean isDoneIn(GameMessage game) {
      return !game.isPlaying() || (isMove && game.state().game().moves().size() > moveCount);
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
      Server server, @Nullable String cookie, JsonNode request, boolean claimsByItself) {
    this.server = server;
    this.claimsByItself = claimsByItself;
    this.connection = new Connection(server, cookie);
    this.game = enter(request, "");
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
      connection.send(Messages.ofType("watch").put("game", game.state().id()));
    } else {
      connected = false;
    }
    update(refusal);
  }

  @Override
  public void play(Square square) {
    int moveCount = game.state().play(square).game().moves().size() - 1;
    act(
        Messages.ofType("move").put("number", moveCount + 1).put("square", square.toString()),
        true);
  }

  @Override
  public void undo() {
    throw new RefusedException("Moves cannot be taken back online.");
  }

  @Override
  public void resign() {
    act(Messages.ofType("resign"), false);
  }

  @Override
  public void draw() {
    var unused = game.state().draw();
    act(Messages.ofType("draw"), false);
  }

  @Override
  public void claim() {
    if (!game.canClaim()) {
      throw new RefusedException(
          "A win can only be claimed from an opponent who has been away too long.");
    }
    act(Messages.ofType("claim"), false);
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
    game = enter(Messages.ofType("rematch"), game.state().id());
    update(null);
    return this;
  }

  @Override
  public void close() {
    connection.close();
  }

  /** Sends a request, and waits for a game other than the one being left. */
  private GameMessage enter(JsonNode request, String leaving) {
    connection.send(request);
    while (true) {
      if (!(connection.take() instanceof Connection.Received received)) {
        throw new ServerException(
            "The connection to " + server.origin() + " was lost. Try again.", null);
      }
      JsonNode message = parse(received);
      if (message.has("error")) {
        throw ServerException.of(message);
      }
      GameMessage entered = GameMessage.of(message, server);
      if (!entered.state().id().equals(leaving)) {
        return entered;
      }
    }
  }

  /** Returns what the server has to say, if the message is a refusal or a notice. */
  private @Nullable String receive(JsonNode message) {
    if (message.has("notice")) {
      return UserText.printable(message.path("notice").asText());
    }
    if (message.has("error")) {
      RuntimeException refusal = ServerException.of(message);
      int status = message.path("status").asInt();
      if (status == 401 || status == 404) {
        throw new ServerException(String.valueOf(refusal.getMessage()), null);
      }
      if (connected) {
        pending = null;
      } else {
        connection.restart();
      }
      return refusal.getMessage();
    }
    GameMessage next = GameMessage.of(message, server);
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

  private void act(ObjectNode message, boolean isMove) {
    if (game.seat() == null) {
      throw new RefusedException("You are only watching. Type quit to leave.");
    }
    pending = new Pending(message, game.state().game().moves().size(), isMove);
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

  private JsonNode parse(Connection.Received received) {
    try {
      return Messages.parse(received.text());
    } catch (RefusedException e) {
      throw server.notTtt();
    }
  }
}
