package ttt.server.http;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.websocket.WsContext;

/**
 * Who sent a request, as {@link RequestGuard} found.
 *
 * @param address what the limits count by: an IPv4 address or an IPv6 network
 * @param credential the hash of the caller's secret; empty text if they have none that is known
 * @param secure whether the request came over TLS
 */
record Caller(String address, String credential, boolean secure) {
  private static final String ATTRIBUTE = Caller.class.getName();

  static Caller of(Context request) {
    return requireNonNull(request.attribute(ATTRIBUTE));
  }

  static Caller of(WsContext socket) {
    return requireNonNull(socket.attribute(ATTRIBUTE));
  }

  void attachTo(Context request) {
    request.attribute(ATTRIBUTE, this);
  }
}
