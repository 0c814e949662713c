package ttt.server.http;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.servlet.http.Cookie;
import java.util.Optional;
import ttt.club.StorageException;
import ttt.club.auth.SignIns;
import ttt.club.roster.Club;
import ttt.club.roster.Player;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.server.Services;
import ttt.server.StatusException;
import ttt.server.rooms.ClubCache;

/** Signs callers in and out, and says which player a caller is. */
public final class Authenticator {
  private final Services services;
  private final ClubCache club;
  private final SignInCookies cookies;

  public Authenticator(Services services, ClubCache club) {
    this.services = services;
    this.club = club;
    this.cookies = new SignInCookies(services.signIns());
  }

  /** See {@link Caller#credential}. */
  String credential(Context request) {
    try {
      return secret(request).map(SignIns::hash).orElse("");
    } catch (StorageException e) {
      // Pages still load. A request that needs the player meets this fault again, and reports it.
      return "";
    }
  }

  /** Asked again for each action, so that a player who is removed is out at once. */
  Optional<Player> player(Caller caller) {
    return services.signIns().playerId(caller.credential()).flatMap(club.roster()::withId);
  }

  static StatusException notSignedIn() {
    return new StatusException(
        HttpStatus.UNAUTHORIZED, "You are not signed in. Pick a name, or open an invitation.");
  }

  /** Adds a player and signs the caller in as them. */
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

  Player redeem(String codeOrInvitation, Context request) {
    return admit(services.signIns().redeem(codeOrInvitation), request);
  }

  String newCode(Caller caller) {
    return services.signIns().newCode(player(caller).orElseThrow(Authenticator::notSignedIn));
  }

  void renew(Context request) {
    secret(request).ifPresent(secret -> cookies.set(request, secret));
  }

  void signOut(Context request) {
    for (Cookie cookie : cookies.valid(request)) {
      services.signIns().signOut(SignIns.hash(cookie.getValue()));
      cookies.expire(request, cookie.getName());
    }
  }

  private Optional<String> secret(Context request) {
    return cookies.valid(request).stream().map(Cookie::getValue).findFirst();
  }

  private static StatusException taken(String name) {
    return new StatusException(
        HttpStatus.CONFLICT,
        "The name "
            + UserText.quote(name)
            + " is taken. If it is yours, use your sign-in code, or ask the host for a link from: ttt invite "
            + UserText.shellWord(name));
  }

  private Player admit(SignIns.Granted granted, Context request) {
    Player player =
        club.refresh()
            .withId(granted.playerId())
            .orElseThrow(() -> new RefusedException("That player has left the club."));
    cookies.set(request, granted.secret());
    return player;
  }
}
