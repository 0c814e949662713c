package ttt.server.http;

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
import ttt.server.Errands;
import ttt.server.Limit;
import ttt.server.Limits;
import ttt.server.StatusException;

/**
 * Hands a request to Javalin as an errand once its whole body has come, so that no thread waits for
 * a slow sender.
 */
public final class Dispatcher extends Handler.Wrapper {
  private static final String ATTRIBUTE = Dispatcher.class.getName();

  private final Limits limits;
  private final Errands errands;

  public Dispatcher(Limits limits, Errands errands) {
    this.limits = limits;
    this.errands = errands;
  }

  static String bodyOf(Context request) {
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
              errands.run(() -> passOn(request, response, callback));
            },
            failure -> refusal(failure).send(response, callback)));
    return true;
  }

  private void passOn(Request request, Response response, Callback callback) {
    try {
      if (!super.handle(request, response, callback)) {
        StatusException.noSuchRequest().send(response, callback);
      }
    } catch (Throwable failure) {
      callback.failed(failure);
    }
  }

  private StatusException refusal(Throwable failure) {
    boolean tooLong = failure instanceof IllegalStateException;
    return tooLong
        ? limits.reached(Limit.MESSAGE_BYTES)
        : new StatusException(HttpStatus.BAD_REQUEST, "The request broke off.");
  }
}
