package ttt.server.http;

import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import ttt.server.StatusException;

/**
 * What every request passes first, whether it is for a page or a socket: the checks of its host,
 * origin and rate, and the headers that say what a browser may do with the answer.
 */
public final class Gate extends Handler.Wrapper {
  private static final HttpFields HEADERS =
      HttpFields.from(
          new PreEncodedHttpField(
              "Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"),
          new PreEncodedHttpField("X-Content-Type-Options", "nosniff"),
          new PreEncodedHttpField("Referrer-Policy", "same-origin"),
          new PreEncodedHttpField("Cross-Origin-Resource-Policy", "same-origin"),
          new PreEncodedHttpField("Cache-Control", "no-store"));

  private final Site site;
  private final Doorman doorman;
  private final Throttle throttle;

  public Gate(Site site, Doorman doorman, Throttle throttle, Handler next) {
    super(next);
    this.site = site;
    this.doorman = doorman;
    this.throttle = throttle;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    response.getHeaders().add(HEADERS);
    try {
      site.check(request);
      String address = site.visitorAddress(request);
      throttle.request(address);
      new Arrival(address, doorman.credential(request), site.isSecure(request)).attachTo(request);
    } catch (StatusException denied) {
      denied.send(response, callback);
      return true;
    }
    return super.handle(request, response, callback);
  }
}
