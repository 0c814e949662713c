package ttt.client;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.protocol.ServerMessage;

/** The server could not be reached, or did not answer as a ttt server does. */
public final class ServerException extends RuntimeException {
  ServerException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  static ServerException unreachable(String server, @Nullable String reason, Throwable failure) {
    return new ServerException(
        "Cannot reach "
            + server
            + ": "
            + requireNonNullElse(reason, "nothing answers there")
            + ".\nCheck the address, and that ttt serve is running.",
        failure);
  }

  /**
   * The exception for a server's error message: a refusal, unless the fault is the server's own.
   */
  static RuntimeException of(ServerMessage.Refusal refusal) {
    String reason = UserText.printable(refusal.error());
    return refusal.status() >= 500
        ? new ServerException(reason, null)
        : new RefusedException(reason);
  }
}
