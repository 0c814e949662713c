package ttt.server.http;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import org.eclipse.jetty.server.Request;

/**
 * What the {@link Gate} has learned of a request.
 *
 * @param credential the hash of the visitor's secret; empty text if they have none that is known
 * @param secure whether the visitor came over TLS
 */
record Arrival(String address, String credential, boolean secure) {
  private static final String ATTRIBUTE = Arrival.class.getName();

  static Arrival of(Request request) {
    return (Arrival) requireNonNull(request.getAttribute(ATTRIBUTE));
  }

  static Arrival of(Context request) {
    return requireNonNull(request.attribute(ATTRIBUTE));
  }

  void attachTo(Request request) {
    request.setAttribute(ATTRIBUTE, this);
  }
}
