package ttt.club.auth;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Keeps sign-ins. Every method may throw {@link StorageException}. */
public interface SignInRepository {
  /** Cheap enough to ask for every message, and up to date with other processes. */
  Optional<SignIn> find(String hash);

  /**
   * Lets {@code change} edit the sign-ins, keyed by hash and oldest first, with all other writers
   * shut out.
   */
  <T> T update(Function<Map<String, SignIn>, T> change);

  /** A random name for this club, which tells its cookie from another's on the same host. */
  String clubId();
}
