package ttt.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;

/** Checks the host, origin and rate of every request, and sets the security headers. */
public final class RequestGuard {
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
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
    routes.before(request -> HEADERS.forEach(request::header));
    routes.before(this::check);
    routes.wsBeforeUpgrade(this::check);
  }

  private void check(Context request) {
    site.check(request);
    String address = site.callerAddress(request);
    throttle.request(address);
    new Caller(address, authenticator.credential(request), site.isSecure(request))
        .attachTo(request);
  }
}
