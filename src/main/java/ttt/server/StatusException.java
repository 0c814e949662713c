package ttt.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import ttt.club.StorageException;
import ttt.game.RefusedException;
import ttt.protocol.Messages;
import ttt.server.http.HttpApi;

/** A refusal with the HTTP status that fits it. */
public final class StatusException extends RefusedException {
  private final HttpStatus status;

  public StatusException(HttpStatus status, String message) {
    super(message);
    this.status = status;
  }

  /**
   * What a visitor is told of a failure. The server's own troubles, which name its files, go to the
   * log.
   */
  public static StatusException of(Exception failure, Consumer<String> log) {
    if (failure instanceof StatusException denied) {
      return denied;
    }
    if (failure instanceof RefusedException) {
      return new StatusException(HttpStatus.BAD_REQUEST, String.valueOf(failure.getMessage()));
    }
    log.accept(
        failure instanceof StorageException
            ? String.valueOf(failure.getMessage())
            : failure.toString());
    return new StatusException(
        HttpStatus.SERVICE_UNAVAILABLE,
        "The server could not read or save that. Its host has been told why.");
  }

  public static StatusException noSuchRequest() {
    return new StatusException(HttpStatus.NOT_FOUND, "There is no such page or request.");
  }

  HttpStatus status() {
    return status;
  }

  /** Answers a request that has not reached Javalin, and hangs up, since its body may be unread. */
  public void send(Response response, Callback callback) {
    response.setStatus(status.getCode());
    response
        .getHeaders()
        .put(HttpHeader.CONTENT_TYPE, HttpApi.CONTENT_TYPE)
        .put(HttpFields.CONNECTION_CLOSE);
    Content.Sink.write(response, /* last= */ true, toJson() + "\n", callback);
  }

  public ObjectNode toJson() {
    return Messages.ofType("error").put("error", getMessage()).put("status", status.getCode());
  }
}
