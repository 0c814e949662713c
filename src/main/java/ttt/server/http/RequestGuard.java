package ttt.server.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks the host, origin and rate of every request, and sets the security headers. */
public final class RequestGuard {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'";
  private static final Pattern PLAIN_HOST = Pattern.compile("[\\w.-]+(:\\d+)?");
  private static final Map<String, String> HEADERS =
      Map.of(
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  private final Site site;
  private final Authenticator authenticator;
  private final Throttle throttle;

  public RequestGuard(Site site, Authenticator authenticator, Throttle throttle) {
    this.site = site;
    this.authenticator = authenticator;
    this.throttle = throttle;
  }

  public void addTo(RoutesConfig routes) {
    routes.before(RequestGuard::addHeaders);
    routes.before(this::check);
    routes.wsBeforeUpgrade(this::check);
  }

  /** Safari before 15.4 does not count a page's own sockets as {@code 'self'}. */
  private static void addHeaders(Context request) {
    String host = requireNonNullElse(request.host(), "");
    request.header(
        "Content-Security-Policy",
        PLAIN_HOST.matcher(host).matches() ? POLICY + " ws://" + host + " wss://" + host : POLICY);
    HEADERS.forEach(request::header);
  }

  private void check(Context request) {
    site.check(request);
    String address = site.callerAddress(request);
    throttle.request(address);
    new Caller(address, authenticator.credential(request), site.isSecure(request))
        .attachTo(request);
  }
}
