package ttt.club.auth;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A secret that lets its holder play online as a player.
 *
 * @param hash of the secret, which itself is never stored
 * @param expires set for an invitation, which is good for one use
 */
public record SignIn(String hash, String playerId, @Nullable Instant expires) {}
