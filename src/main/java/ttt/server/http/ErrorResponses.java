package ttt.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpException;
import ttt.server.Failures;
import ttt.server.Limit;
import ttt.server.Limits;
import ttt.server.StatusException;

/** Answers every failed request with the API's error object. */
public final class ErrorResponses {
  private final Limits limits;
  private final Consumer<String> log;

  public ErrorResponses(Limits limits, Consumer<String> log) {
    this.limits = limits;
    this.log = log;
  }

  public void addTo(JavalinConfig config) {
    config.routes.exception(HttpResponseException.class, this::refuse);
    config.routes.exception(Exception.class, this::refuse);
    config.router.javaLangErrorHandler(
        (response, error) -> {
          log.accept(Failures.describe(error));
          response.setStatus(HttpStatus.SERVICE_UNAVAILABLE.getCode());
        });
  }

  /** Closes the connection, since the request's body may be unread. */
  private void refuse(Exception failure, Context request) {
    StatusException refusal = refusalFor(failure);
    if (refusal.status() == HttpStatus.NOT_FOUND
        && !request.path().matches("/(api|assets)(/.*)?")
        && request.header("Upgrade") == null) {
      // The page says so itself, to a person who mistyped an address.
      request
          .status(HttpStatus.NOT_FOUND)
          .contentType("text/html; charset=utf-8")
          .result(requireNonNull(getClass().getResourceAsStream(JavalinSettings.PAGE)));
      return;
    }
    request
        .status(refusal.status())
        .header("Connection", "close")
        .contentType(HttpApi.CONTENT_TYPE);
    try {
      // Javalin sends no result for a refused upgrade, so this writes to the response itself.
      request.res().getOutputStream().write((refusal.toJson() + "\n").getBytes(UTF_8));
    } catch (IOException ignored) {
      // The client has gone.
    }
  }

  private StatusException refusalFor(Exception failure) {
    if (failure instanceof HttpResponseException response) {
      return response.getStatus() == HttpStatus.CONTENT_TOO_LARGE.getCode()
          ? limits.reached(Limit.MESSAGE_BYTES)
          : new StatusException(HttpStatus.NOT_FOUND, "There is no such page or request.");
    }
    if (failure instanceof IOException || failure instanceof HttpException) {
      return new StatusException(HttpStatus.BAD_REQUEST, "The request is malformed, or broke off.");
    }
    return StatusException.of(failure, log);
  }
}
