package ttt.store;

import java.nio.file.Path;
import ttt.club.StorageException;
import ttt.game.RefusedException;

/** A file was written by a later release. Unlike a torn one, it must never be passed over. */
final class NewerFormatException extends RefusedException {
  NewerFormatException(int version) {
    super("It has format version " + version + ", from a newer ttt. Upgrade ttt.");
  }

  /** Throws {@link StorageException} if this is why a file could not be read. */
  static void reportIfCauseOf(Exception failure, Path file) {
    if (failure.getCause() instanceof NewerFormatException newer) {
      throw new StorageException(file + ": " + newer.getMessage(), null);
    }
  }
}
