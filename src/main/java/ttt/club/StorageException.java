package ttt.club;

import org.jspecify.annotations.Nullable;

/** Data could not be read or written. The message names the place, the cause and the cure. */
public final class StorageException extends RuntimeException {
  public StorageException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
