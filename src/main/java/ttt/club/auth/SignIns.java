package ttt.club.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.roster.Player;
import ttt.game.RefusedException;

/** Binds players to the browsers and terminals that may play as them. */
public final class SignIns {
  public static final Duration INVITATION_LIFE = Duration.ofHours(24);

  private static final int SECRET_BYTES = 24;

  private final SignInRepository repository;
  private final InstantSource clock;

  public SignIns(SignInRepository repository, InstantSource clock) {
    this.repository = repository;
    this.clock = clock;
  }

  /** A sign-in, with the secret that only its holder is given. */
  public record Granted(String secret, String playerId) {}

  public Granted grant(Player player) {
    return repository.update(all -> add(all, player.id(), null));
  }

  /** The secret of a new invitation. */
  public String invite(Player player) {
    return repository
        .update(all -> add(all, player.id(), clock.instant().plus(INVITATION_LIFE)))
        .secret();
  }

  /** Uses an invitation up, in exchange for a sign-in. */
  public Granted redeem(String invitation) {
    String hash = hash(invitation);
    // Looked up first, so that guessing takes no lock and writes nothing.
    Optional<Granted> granted =
        repository
            .find(hash)
            .filter(this::isOpenInvitation)
            .flatMap(
                open ->
                    repository.update(
                        all ->
                            all.remove(hash) == null
                                ? Optional.<Granted>empty()
                                : Optional.of(add(all, open.playerId(), null))));
    return granted.orElseThrow(
        () ->
            new RefusedException(
                "This invitation has been used, or has expired. Ask for a new one from: ttt invite"));
  }

  /** The id of the player whom a {@link #hash hashed} secret signs in. */
  public Optional<String> playerId(String hash) {
    return repository.find(hash).filter(signIn -> signIn.expires() == null).map(SignIn::playerId);
  }

  public void signOut(String hash) {
    if (repository.find(hash).isPresent()) {
      repository.update(all -> all.remove(hash));
    }
  }

  public void signOutEverywhere(Player player) {
    repository.update(
        all -> all.values().removeIf(signIn -> signIn.playerId().equals(player.id())));
  }

  public String clubId() {
    return repository.clubId();
  }

  /** The secrets are long and random, so a fast hash with no salt is enough. */
  public static String hash(String secret) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java has SHA-256", e);
    }
  }

  private Granted add(Map<String, SignIn> all, String playerId, @Nullable Instant expires) {
    all.values().removeIf(signIn -> signIn.expires() != null && !isOpenInvitation(signIn));
    byte[] bytes = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(bytes);
    String secret = HexFormat.of().formatHex(bytes);
    all.put(hash(secret), new SignIn(hash(secret), playerId, expires));
    return new Granted(secret, playerId);
  }

  private boolean isOpenInvitation(SignIn signIn) {
    return signIn.expires() != null && clock.instant().isBefore(signIn.expires());
  }
}
