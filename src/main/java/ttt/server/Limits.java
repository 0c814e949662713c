package ttt.server;

import io.javalin.http.HttpStatus;
import java.util.Map;
import ttt.game.Keywords;
import ttt.game.UsageException;

/** The limits in force: the defaults, with the host's changes. */
public record Limits(Map<Limit, Integer> changed) {
  private static final int HIGHEST = 100_000_000;

  public Limits {
    changed.forEach(
        (limit, value) ->
            UsageException.checkRange("The limit " + Keywords.of(limit), value, 1, HIGHEST));
  }

  public int of(Limit limit) {
    return changed.getOrDefault(limit, limit.standard());
  }

  /** Refuses one more of something of which there are already {@code count}. */
  public void checkRoom(Limit limit, int count) {
    if (count >= of(limit)) {
      throw reached(limit);
    }
  }

  public StatusException reached(Limit limit) {
    return new StatusException(
        limit == Limit.MESSAGE_BYTES ? HttpStatus.CONTENT_TOO_LARGE : HttpStatus.TOO_MANY_REQUESTS,
        "The limit of " + of(limit) + " " + limit.unit() + " is reached.",
        "The host can raise it with: ttt serve --limit " + Keywords.of(limit) + "=N");
  }
}
