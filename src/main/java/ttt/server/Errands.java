package ttt.server;

import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Takes pages and API requests off the {@link Port}'s threads, since they may wait on the disk or
 * on a slow client.
 */
final class Errands extends Handler.Wrapper {
  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    request.getComponents().getExecutor().execute(() -> run(request, response, callback));
    return true;
  }

  private void run(Request request, Response response, Callback callback) {
    try {
      if (!super.handle(request, response, callback)) {
        Response.writeError(request, response, callback, HttpStatus.NOT_FOUND_404);
      }
    } catch (Exception e) {
      callback.failed(e);
    }
  }
}
