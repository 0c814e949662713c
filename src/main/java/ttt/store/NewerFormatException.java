package ttt.store;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.io.IOException;
import java.nio.file.Path;
import ttt.club.StorageException;
import ttt.game.RefusedException;

/** A file was written by a later release. Unlike a torn one, it must never be passed over. */
public final class NewerFormatException extends RefusedException {
  NewerFormatException(int version) {
    super("It has format version " + version + ", from a newer ttt. Upgrade ttt.");
  }

  /** Throws {@link StorageException} if this is why a file could not be read. */
  static void reportIfCauseOf(Exception failure, Path file) {
    if (failure.getCause() instanceof NewerFormatException newer) {
      throw new StorageException(file + ": " + newer.getMessage(), null);
    }
  }

  /** A newer format explains keys that this release does not know, wherever its number stands. */
  public static void reportIfStatedIn(byte[] json, Path file) {
    try {
      Versioned stated = StoreJson.MAPPER.readValue(json, Versioned.class);
      if (stated != null && stated.version() > StoreJson.VERSION) {
        throw new StorageException(
            file
                + ": "
                + new NewerFormatException(stated.version()).getMessage()
                + "\nThe file was left as it is.",
            null);
      }
    } catch (IOException ignored) {
      // It states no version.
    }
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Versioned(int version) {}
}
