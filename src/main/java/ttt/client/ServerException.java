package ttt.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** The server could not be reached, or did not answer as a ttt server does. */
public final class ServerException extends RuntimeException {
  ServerException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  static ServerException unreachable(String server, Throwable failure) {
    Throwable cause =
        failure instanceof CompletionException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    return new ServerException(
        "Cannot reach "
            + server
            + ": "
            + requireNonNullElse(cause.getMessage(), "nothing answers there")
            + ".\nCheck the address, and that ttt serve is running.",
        failure);
  }

  /**
   * The exception for a server's error message: a refusal, unless the fault is the server's own.
   */
  static RuntimeException of(JsonNode error) {
    String reason = UserText.printable(error.path("error").asText("The server refused."));
    return error.path("status").asInt() >= 500
        ? new ServerException(reason, null)
        : new RefusedException(reason);
  }
}
