package ttt.server.http;

import io.javalin.http.Context;
import jakarta.servlet.http.Cookie;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import ttt.club.auth.SignIns;

/** Reads and writes the cookie that holds a sign-in's secret. */
final class SignInCookies {
  /** The longest that browsers allow. Each visit renews it. */
  private static final Duration LIFE = Duration.ofDays(400);

  private static final String PREFIX = "ttt-";

  /** Cookies ignore ports, so only the path keeps this one from other programs' pages. */
  private static final String PATH = "/api";

  /** Where releases up to 1.1.0 set the cookie. */
  private static final String OLD_PATH = "/";

  private final SignIns signIns;
  private final String name;

  SignInCookies(SignIns signIns) {
    this.signIns = signIns;
    this.name = PREFIX + signIns.clubId();
  }

  /** The club's id in the name changes when the sign-ins start afresh, so the secret decides. */
  List<Cookie> valid(Context request) {
    return Stream.ofNullable(request.req().getCookies())
        .flatMap(Stream::of)
        .filter(cookie -> cookie.getName().startsWith(PREFIX))
        .filter(cookie -> signIns.playerId(SignIns.hash(cookie.getValue())).isPresent())
        .toList();
  }

  /** Sets the cookie, in place of any earlier sign-in's, which would compete with it. */
  void set(Context request, String secret) {
    List<String> earlier = valid(request).stream().map(Cookie::getName).distinct().toList();
    if (earlier.contains(name)) {
      expireAtOldPath(request, name, secret);
    }
    write(request, name, secret, PATH, LIFE);
    earlier.stream().filter(other -> !other.equals(name)).forEach(other -> expire(request, other));
  }

  void expire(Context request, String cookieName) {
    expireAtOldPath(request, cookieName, "");
    write(request, cookieName, "", PATH, Duration.ZERO);
  }

  /** Takes a value, since a simple client keeps that of the first header, whatever its age. */
  private static void expireAtOldPath(Context request, String name, String value) {
    write(request, name, value, OLD_PATH, Duration.ZERO);
  }

  private static void write(
      Context request, String name, String value, String path, Duration life) {
    var cookie = new Cookie(name, value);
    cookie.setPath(path);
    cookie.setMaxAge((int) life.toSeconds());
    cookie.setSecure(Caller.of(request).secure());
    cookie.setHttpOnly(true);
    cookie.setAttribute("SameSite", "Strict");
    request.res().addCookie(cookie);
  }
}
