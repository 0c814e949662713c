package ttt.server;

import io.javalin.http.HttpStatus;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;
import ttt.protocol.Json;
import ttt.protocol.ServerMessage;

/** A refusal with the HTTP status that fits it. */
public final class StatusException extends RefusedException {
  private final HttpStatus status;

  private final @Nullable String plain;

  public StatusException(HttpStatus status, String message) {
    super(message);
    this.status = status;
    this.plain = null;
  }

  /** The page leaves out the advice, which only the host can follow. */
  public StatusException(HttpStatus status, String message, String adviceForHost) {
    super(message + " " + adviceForHost);
    this.status = status;
    this.plain = message;
  }

  /**
   * What a client is told of a failure. The server's own troubles, which name its files, go to the
   * log.
   */
  public static StatusException of(Exception failure, Consumer<String> log) {
    if (failure instanceof StatusException denied) {
      return denied;
    }
    if (failure instanceof RefusedException) {
      return new StatusException(HttpStatus.BAD_REQUEST, String.valueOf(failure.getMessage()));
    }
    log.accept(Failures.describe(failure));
    return new StatusException(
        HttpStatus.SERVICE_UNAVAILABLE,
        "The server could not read or save that. Its host has been told why.");
  }

  public HttpStatus status() {
    return status;
  }

  public String toJson() {
    return Json.write(
        new ServerMessage.Refusal(String.valueOf(getMessage()), status.getCode(), plain));
  }
}
