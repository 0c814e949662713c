package ttt.club.auth;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A secret that lets its holder play online as a player.
 *
 * @param hash of the secret, which itself is never stored
 * @param expires set for an invitation only
 */
public record SignIn(String hash, String playerId, Kind kind, @Nullable Instant expires) {
  /** How a secret is used. */
  public enum Kind {
    /** Sent by a browser or terminal with each request. */
    DEVICE,
    /** Signs one device in. */
    INVITATION,
    /** Signs any number of devices in. */
    CODE
  }
}
