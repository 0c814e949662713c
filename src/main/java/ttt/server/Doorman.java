package ttt.server;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.server.Request;
import ttt.club.Club;
import ttt.club.Player;
import ttt.club.SignIns;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** Says who a visitor is, from the cookie that a new name or an invitation gave them. */
final class Doorman {
  /** The longest that browsers allow. Each visit renews it. */
  private static final Duration COOKIE_LIFE = Duration.ofDays(400);

  private final Services services;
  private final LiveClub club;
  private final String cookieName;

  Doorman(Services services, LiveClub club) {
    this.services = services;
    this.club = club;
    this.cookieName = "ttt-" + services.signIns().clubId();
  }

  /** See {@link Arrival#credential}. */
  String credential(Request request) {
    for (HttpCookie cookie : Request.getCookies(request)) {
      if (cookie.getName().equals(cookieName)) {
        return SignIns.hash(cookie.getValue());
      }
    }
    return "";
  }

  /** Asked again for each action, so that a player who is removed is out at once. */
  Optional<Player> player(Arrival arrival) {
    return services.signIns().playerId(arrival.credential()).flatMap(club.roster()::withId);
  }

  static Denied notSignedIn() {
    return new Denied(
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
    Optional.ofNullable(request.cookie(cookieName))
        .ifPresent(secret -> setCookie(secret, COOKIE_LIFE, request));
  }

  void signOut(Context request) {
    services.signIns().signOut(Arrival.of(request).credential());
    setCookie("", Duration.ZERO, request);
  }

  private static Denied taken(String name) {
    return new Denied(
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
    setCookie(granted.secret(), COOKIE_LIFE, request);
    return player;
  }

  private void setCookie(String secret, Duration life, Context request) {
    var cookie =
        new Cookie(cookieName, secret, "/", (int) life.toSeconds(), Arrival.of(request).secure());
    cookie.setHttpOnly(true);
    cookie.setSameSite(SameSite.STRICT);
    request.cookie(cookie);
  }
}
