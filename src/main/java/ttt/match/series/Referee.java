package ttt.match.series;

import static java.util.Objects.requireNonNull;

import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import ttt.club.Ids;
import ttt.match.Agent;
import ttt.match.Background;
import ttt.match.Futures;
import ttt.match.MatchState;

/**
 * Plays the games that need no person, several at once, and counts them in the order of the
 * schedule.
 */
public final class Referee {
  /** Games started ahead for each job, so that one long game leaves no job idle. */
  private static final int GAMES_AHEAD = 32;

  private final Tournament tournament;
  private final Standings standings;
  private final Function<SplittableRandom, Agent.Factory> agents;
  private final InstantSource clock;

  private record Pending(Tournament.Fixture fixture, CompletableFuture<MatchState> end) {}

  /**
   * Each game's agents get a generator of their own, so that the number of jobs changes nothing.
   */
  public Referee(
      Tournament tournament,
      Standings standings,
      Function<SplittableRandom, Agent.Factory> agents,
      InstantSource clock) {
    this.tournament = tournament;
    this.standings = standings;
    this.agents = agents;
    this.clock = clock;
  }

  public void play(
      List<Tournament.Pair> pairs, int jobs, SplittableRandom random, Consumer<MatchState> onGame) {
    ExecutorService threads = Background.pool(jobs);
    Queue<Pending> pending = new ArrayDeque<>();
    int ahead = tournament.bestOf() ? jobs : jobs * GAMES_AHEAD;
    try {
      for (Tournament.Pair pair : pairs) {
        SplittableRandom ofPair = random.split();
        for (int number = 0; number < tournament.games() && !standings.isComplete(pair); number++) {
          var fixture = new Tournament.Fixture(pair, number);
          SplittableRandom own = ofPair.split();
          pending.add(
              new Pending(
                  fixture, CompletableFuture.supplyAsync(() -> play(fixture, own), threads)));
          if (pending.size() == ahead) {
            count(pending.remove(), onGame);
          }
        }
      }
      pending.forEach(game -> count(game, onGame));
    } finally {
      threads.shutdownNow();
    }
  }

  private MatchState play(Tournament.Fixture fixture, SplittableRandom random) {
    return new UnattendedGame(Ids.next(random))
        .play(tournament.seats(fixture), tournament.opening(fixture), agents.apply(random), clock);
  }

  /** A game that was started before its best-of was decided is dropped. */
  private void count(Pending game, Consumer<MatchState> onGame) {
    if (!standings.isComplete(game.fixture().pair())) {
      MatchState end = Futures.join(game.end());
      // Whoever reports on an interrupted match must see a game both counted and told, or neither.
      synchronized (standings) {
        standings.add(game.fixture(), requireNonNull(end.outcome()));
        onGame.accept(end);
      }
    }
  }
}
