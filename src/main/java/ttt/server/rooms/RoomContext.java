package ttt.server.rooms;

import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import ttt.server.Limits;
import ttt.server.Services;

/**
 * What every room needs from the server around it.
 *
 * @param links gives the link to share for a game's id, if other devices can reach the server
 * @param events runs what happens to a game between its players' messages
 */
record RoomContext(
    Services services,
    ClubCache club,
    Limits limits,
    Function<String, Optional<String>> links,
    ResultWriter results,
    ComputerPool computers,
    Executor events) {

  Instant now() {
    return services.clock().instant();
  }
}
