package ttt.server.http;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.server.Request;
import ttt.club.StorageException;
import ttt.club.auth.SignIns;
import ttt.club.roster.Club;
import ttt.club.roster.Player;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.server.Services;
import ttt.server.StatusException;
import ttt.server.rooms.ClubCache;

/** Says who a visitor is, from the cookie that a new name or an invitation gave them. */
public final class Doorman {
  /** The longest that browsers allow. Each visit renews it. */
  private static final Duration COOKIE_LIFE = Duration.ofDays(400);

  private static final String COOKIE_PREFIX = "ttt-";

  private final Services services;
  private final ClubCache club;
  private final String cookieName;

  public Doorman(Services services, ClubCache club) {
    this.services = services;
    this.club = club;
    this.cookieName = COOKIE_PREFIX + services.signIns().clubId();
  }

  /** See {@link Arrival#credential}. */
  String credential(Request request) {
    try {
      for (HttpCookie cookie : Request.getCookies(request)) {
        if (isKnown(cookie.getName(), cookie.getValue())) {
          return SignIns.hash(cookie.getValue());
        }
      }
    } catch (StorageException ignored) {
      // Pages still load. A request that needs the player meets this fault again, and reports it.
    }
    return "";
  }

  /** Asked again for each action, so that a player who is removed is out at once. */
  Optional<Player> player(Arrival arrival) {
    return services.signIns().playerId(arrival.credential()).flatMap(club.roster()::withId);
  }

  static StatusException notSignedIn() {
    return new StatusException(
        HttpStatus.UNAUTHORIZED, "You are not signed in. Pick a name, or open an invitation.");
  }

  /** Adds a player and signs the visitor in as them. */
  Player register(String name, Context request) {
    if (club.refresh().named(name).isPresent()) {
      throw taken(name);
    }
    var player = new Player(name);
    // First, so that a failed write cannot leave the name taken with nobody signed in to it.
    SignIns.Granted granted = services.signIns().grant(player);
    if (!new Club(services.repository()).addIfFree(player)) {
      services.signIns().signOutEverywhere(player);
      throw taken(name);
    }
    return admit(granted, request);
  }

  Player redeem(String invitation, Context request) {
    return admit(services.signIns().redeem(invitation), request);
  }

  void renew(Context request) {
    knownCookies(request)
        .forEach(cookie -> setCookie(cookie.getKey(), cookie.getValue(), COOKIE_LIFE, request));
  }

  void signOut(Context request) {
    for (Map.Entry<String, String> cookie : knownCookies(request)) {
      services.signIns().signOut(SignIns.hash(cookie.getValue()));
      setCookie(cookie.getKey(), "", Duration.ZERO, request);
    }
  }

  private List<Map.Entry<String, String>> knownCookies(Context request) {
    return request.cookieMap().entrySet().stream()
        .filter(cookie -> isKnown(cookie.getKey(), cookie.getValue()))
        .toList();
  }

  /**
   * The club's id in a cookie's name changes when the sign-ins start afresh, so the secret decides.
   */
  private boolean isKnown(String name, String secret) {
    return name.startsWith(COOKIE_PREFIX)
        && services.signIns().playerId(SignIns.hash(secret)).isPresent();
  }

  private static StatusException taken(String name) {
    return new StatusException(
        HttpStatus.CONFLICT,
        "The name "
            + UserText.quote(name)
            + " is taken. If it is yours, ask the host for a link from: ttt invite "
            + UserText.shellWord(name));
  }

  private Player admit(SignIns.Granted granted, Context request) {
    Player player =
        club.refresh()
            .withId(granted.playerId())
            .orElseThrow(() -> new RefusedException("That player has left the club."));
    // An earlier sign-in under another cookie name would otherwise compete with this one.
    knownCookies(request).stream()
        .map(Map.Entry::getKey)
        .filter(name -> !name.equals(cookieName))
        .forEach(name -> setCookie(name, "", Duration.ZERO, request));
    setCookie(cookieName, granted.secret(), COOKIE_LIFE, request);
    return player;
  }

  private void setCookie(String name, String secret, Duration life, Context request) {
    var cookie =
        new Cookie(name, secret, "/", (int) life.toSeconds(), Arrival.of(request).secure());
    cookie.setHttpOnly(true);
    cookie.setSameSite(SameSite.STRICT);
    request.cookie(cookie);
  }
}
