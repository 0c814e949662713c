package ttt.server.rooms;

import java.time.Instant;
import java.util.concurrent.Executor;
import ttt.server.Errands;
import ttt.server.Limits;
import ttt.server.Services;
import ttt.server.http.Site;

/**
 * What every room needs from the server around it.
 *
 * @param thinkers where computers think, away from the threads that carry moves
 */
public record House(
    Services services,
    ClubCache club,
    Site site,
    Limits limits,
    ResultWriter results,
    Errands errands,
    Executor thinkers) {
  Instant now() {
    return services.clock().instant();
  }
}
