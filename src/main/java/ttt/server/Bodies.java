package ttt.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;

/** Passes a request on once its whole body has come, so that no thread waits for a slow sender. */
final class Bodies extends Handler.Wrapper {
  private static final String ATTRIBUTE = Bodies.class.getName();

  private final Limits limits;

  Bodies(Limits limits, Handler next) {
    super(next);
    this.limits = limits;
  }

  static String of(Context request) {
    return requireNonNull(request.attribute(ATTRIBUTE));
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    Content.Source.asByteArrayAsync(
        request,
        limits.of(Limit.MESSAGE_BYTES),
        Promise.Invocable.from(
            InvocationType.NON_BLOCKING,
            body -> {
              request.setAttribute(ATTRIBUTE, new String(body, UTF_8));
              try {
                super.handle(request, response, callback);
              } catch (Exception failure) {
                callback.failed(failure);
              }
            },
            failure -> refusal(failure).send(response, callback)));
    return true;
  }

  private Denied refusal(Throwable failure) {
    boolean tooLong = failure instanceof IllegalStateException;
    return tooLong
        ? limits.reached(Limit.MESSAGE_BYTES)
        : new Denied(HttpStatus.BAD_REQUEST, "The request broke off.");
  }
}
