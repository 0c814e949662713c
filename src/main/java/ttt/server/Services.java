package ttt.server;

import java.time.InstantSource;
import java.util.function.Consumer;
import ttt.ai.Computers;
import ttt.club.ClubRepository;
import ttt.club.OnlineGameRepository;
import ttt.club.Scorebook;
import ttt.club.SignIns;

/**
 * What the server shares with the local commands.
 *
 * @param log takes messages for the host; never a secret
 */
public record Services(
    ClubRepository repository,
    SignIns signIns,
    OnlineGameRepository games,
    Computers computers,
    InstantSource clock,
    Consumer<String> log) {
  Scorebook scorebook() {
    return new Scorebook(repository);
  }
}
