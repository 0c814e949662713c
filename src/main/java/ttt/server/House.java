package ttt.server;

import java.time.Instant;
import java.util.concurrent.Executor;

/**
 * What every room needs from the server around it.
 *
 * @param thinkers where computers think, away from the threads that carry moves
 */
record House(
    Services services,
    LiveClub club,
    Site site,
    Limits limits,
    ResultWriter results,
    Errands errands,
    Executor thinkers) {
  Instant now() {
    return services.clock().instant();
  }
}
