package ttt.server;

import java.time.InstantSource;
import java.util.function.Consumer;
import ttt.ai.Computers;
import ttt.club.ClubRepository;
import ttt.club.auth.SignIns;
import ttt.club.history.OnlineGameRepository;
import ttt.club.history.Scorebook;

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
  public Scorebook scorebook() {
    return new Scorebook(repository);
  }
}
