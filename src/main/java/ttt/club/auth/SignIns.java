package ttt.club.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.Ids;
import ttt.club.auth.SignIn.Kind;
import ttt.club.roster.Player;
import ttt.game.RefusedException;

/** Binds players to the browsers and terminals that may play as them. */
public final class SignIns {
  public static final Duration INVITATION_LIFE = Duration.ofHours(24);

  private static final int SECRET_BYTES = 24;

  /** Of five bits each. */
  private static final int CODE_CHARACTERS = 20;

  /** A code can be used without end, and must not fill the disk. */
  private static final int MAX_DEVICES = 100;

  private final SignInRepository repository;
  private final InstantSource clock;

  public SignIns(SignInRepository repository, InstantSource clock) {
    this.repository = repository;
    this.clock = clock;
  }

  /** A sign-in, with the secret that only its holder is given. */
  public record Granted(String secret, String playerId) {}

  public Granted grant(Player player) {
    return repository.update(all -> addDevice(all, player.id()));
  }

  /** The secret of a new invitation. */
  public String invite(Player player) {
    String secret = newSecret();
    invite(player, secret);
    return secret;
  }

  /** Makes an invitation of a secret that the caller chose. */
  public void invite(Player player, String secret) {
    Instant expires = clock.instant().plus(INVITATION_LIFE);
    repository.update(
        all ->
            add(all, new SignIn(hash(normalize(secret)), player.id(), Kind.INVITATION, expires)));
  }

  /** The id of the player whom a code or an invitation would sign in. It is not used up. */
  public String invitee(String typed) {
    return checkRedeemable(repository.find(hash(normalize(typed))).orElse(null)).playerId();
  }

  public boolean invites(Player player, String typed) {
    return repository
        .find(hash(normalize(typed)))
        .filter(signIn -> signIn.playerId().equals(player.id()))
        .isPresent();
  }

  /** A code to type, such as {@code 7K2M-9QXD-4TRB-0HWE-5NCA}. It replaces the player's last. */
  public String newCode(Player player) {
    var random = new SecureRandom();
    String code = (Ids.next(random) + Ids.next(random)).substring(0, CODE_CHARACTERS);
    repository.update(
        all -> {
          keepNewest(all, player.id(), Kind.CODE, 0);
          return add(all, new SignIn(hash(code), player.id(), Kind.CODE, null));
        });
    return code.toUpperCase(Locale.ROOT).replaceAll("(.{4})(?!$)", "$1-");
  }

  /** Signs a device in with a code, or with an invitation, which is then used up. */
  public Granted redeem(String typed) {
    String hash = hash(normalize(typed));
    // Looked up first, so that guessing takes no lock and writes nothing.
    checkRedeemable(repository.find(hash).orElse(null));
    return repository.update(
        all -> {
          SignIn redeemed = checkRedeemable(all.get(hash));
          if (redeemed.kind() == Kind.INVITATION) {
            all.remove(hash);
          }
          return addDevice(all, redeemed.playerId());
        });
  }

  /** The id of the player whom a {@link #hash hashed} secret signs in. */
  public Optional<String> playerId(String hash) {
    return repository
        .find(hash)
        .filter(signIn -> signIn.kind() == Kind.DEVICE)
        .map(SignIn::playerId);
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

  /** Drops spaces and hyphens. No secret has an O, I or L, so those are misread digits. */
  private static String normalize(String typed) {
    return typed
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s\\p{Z}\\p{Pd}]", "")
        .replace('o', '0')
        .replaceAll("[il]", "1");
  }

  private SignIn checkRedeemable(@Nullable SignIn signIn) {
    if (signIn == null || signIn.kind() == Kind.DEVICE || hasExpired(signIn)) {
      throw new RefusedException(
          "This link or code does not work: it has been used, has expired or is mistyped. Ask the host for a new link.");
    }
    return signIn;
  }

  private Granted addDevice(Map<String, SignIn> all, String playerId) {
    String secret = newSecret();
    keepNewest(all, playerId, Kind.DEVICE, MAX_DEVICES - 1);
    add(all, new SignIn(hash(secret), playerId, Kind.DEVICE, null));
    return new Granted(secret, playerId);
  }

  private SignIn add(Map<String, SignIn> all, SignIn signIn) {
    all.values().removeIf(this::hasExpired);
    all.put(signIn.hash(), signIn);
    return signIn;
  }

  private static void keepNewest(Map<String, SignIn> all, String playerId, Kind kind, int count) {
    List<SignIn> own =
        all.values().stream()
            .filter(signIn -> signIn.kind() == kind && signIn.playerId().equals(playerId))
            .toList();
    own.subList(0, Math.max(0, own.size() - count)).forEach(old -> all.remove(old.hash()));
  }

  private static String newSecret() {
    byte[] bytes = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  private boolean hasExpired(SignIn signIn) {
    return signIn.expires() != null && !clock.instant().isBefore(signIn.expires());
  }
}
