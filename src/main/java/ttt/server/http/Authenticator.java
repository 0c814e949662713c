package ttt.server.http;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.servlet.http.Cookie;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.StorageException;
import ttt.club.auth.SignIns;
import ttt.club.roster.Club;
import ttt.club.roster.Player;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.platform.Platform;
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

  /**
   * Adds a player and signs the caller in as them. The same key does that once more, within a day.
   */
  Player register(String name, @Nullable String key, Context request) {
    if (key != null && !key.matches("[0-9a-f]{32,64}")) {
      throw new RefusedException("A key is 32 to 64 random hexadecimal digits.");
    }
    Optional<Player> known = club.refresh().named(name);
    if (known.isPresent()) {
      if (key == null || !services.signIns().invites(known.get(), key)) {
        throw taken(name);
      }
      return redeem(key, request);
    }
    var player = new Player(name);
    if (key != null) {
      services.signIns().invite(player, key);
    }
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

  Player invitee(String codeOrInvitation) {
    return member(services.signIns().invitee(codeOrInvitation));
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
            + " is taken. If it is yours, use your sign-in code, or ask the host for a link.",
        "The host makes one with: ttt invite " + Platform.CURRENT.shellWord(name));
  }

  private Player admit(SignIns.Granted granted, Context request) {
    Player player = member(granted.playerId());
    cookies.set(request, granted.secret());
    return player;
  }

  private Player member(String id) {
    return club.refresh()
        .withId(id)
        .orElseThrow(() -> new RefusedException("That player has left the club."));
  }
}
