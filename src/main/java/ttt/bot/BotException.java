package ttt.bot;

import org.jspecify.annotations.Nullable;

/** A bot cannot play at all, so the match cannot go on. */
public final class BotException extends RuntimeException {
  BotException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
