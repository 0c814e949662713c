package ttt.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import java.util.function.Consumer;
import ttt.club.StorageException;
import ttt.game.RefusedException;
import ttt.json.Messages;

/** A refusal with the HTTP status that fits it. */
final class Denied extends RefusedException {
  private final HttpStatus status;

  Denied(HttpStatus status, String message) {
    super(message);
    this.status = status;
  }

  /**
   * What a visitor is told of a failure. The server's own troubles, which name its files, go to the
   * log.
   */
  static Denied of(Exception failure, Consumer<String> log) {
    if (failure instanceof Denied denied) {
      return denied;
    }
    if (failure instanceof RefusedException) {
      return new Denied(HttpStatus.BAD_REQUEST, String.valueOf(failure.getMessage()));
    }
    log.accept(
        failure instanceof StorageException
            ? String.valueOf(failure.getMessage())
            : failure.toString());
    return new Denied(
        HttpStatus.SERVICE_UNAVAILABLE,
        "The server could not read or save that. Its host has been told why.");
  }

  HttpStatus status() {
    return status;
  }

  ObjectNode toJson() {
    return Messages.ofType("error").put("error", getMessage()).put("status", status.getCode());
  }
}
