package ttt.cli.commands.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import ttt.ai.Computers;
import ttt.ai.Level;
import ttt.bot.Bot;
import ttt.bot.Bots;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Options;
import ttt.cli.commands.Session;
import ttt.cli.commands.ViewOptions;
import ttt.club.Seat;
import ttt.match.Agent;
import ttt.match.Background;
import ttt.match.FolderStore;
import ttt.match.LocalMatch;
import ttt.match.MatchState;
import ttt.match.series.Referee;
import ttt.match.series.SeriesMatch;
import ttt.match.series.Standings;
import ttt.match.series.Tournament;
import ttt.protocol.GameObject;
import ttt.protocol.Json;
import ttt.protocol.StandingsObject;
import ttt.terminal.Console;
import ttt.terminal.OutputException;
import ttt.terminal.Progress;
import ttt.terminal.report.StandingsReport;

/**
 * Plays a tournament at this terminal: first the games with people, then the rest, then the
 * standings.
 */
final class MatchSession {
  private final Session session;
  private final Console console;
  private final Tournament tournament;
  private final Standings standings;
  private final GameOptions options;
  private final ViewOptions view;
  private final SplittableRandom random;
  private boolean reported;

  MatchSession(Session session, Tournament tournament, GameOptions options, ViewOptions view) {
    this.session = session;
    this.console = session.console();
    this.tournament = tournament;
    this.standings = new Standings(tournament);
    this.options = options;
    this.view = view;
    this.random = Options.random(options.seed);
  }

  /** Returns the exit code. */
  int play(List<Bot> programs, int jobs) {
    if (tournament.entrants().contains(new Seat.Computer(Level.TRAINED))) {
      // Its progress bar would otherwise run into a game's screen, or the match's own bar.
      GameOptions.model(tournament.openings().get(0).rules(), session);
    }
    Map<Boolean, List<Tournament.Pair>> byPerson =
        tournament.pairs().stream().collect(Collectors.partitioningBy(tournament::hasPerson));
    try (var bots = new Bots(programs)) {
      var interruption = new Thread(() -> stop(bots));
      Runtime.getRuntime().addShutdownHook(interruption);
      try {
        boolean complete = playWithPeople(requireNonNull(byPerson.get(true)), bots);
        if (complete) {
          playUnattended(requireNonNull(byPerson.get(false)), bots, jobs);
          bots.checkEachHasMoved();
        }
        report(complete);
        return complete ? Exit.DONE : Exit.UNFINISHED;
      } finally {
        release(interruption);
      }
    }
  }

  private boolean playWithPeople(List<Tournament.Pair> pairs, Bots bots) {
    if (pairs.isEmpty()) {
      return true;
    }
    Computers computers = options.computers(random.split(), session);
    var setup =
        new LocalMatch.Setup(
            new FolderStore(session.scorebook(), session.savedGames()),
            bots.before(Agent.Factory.of(computers, Background::run)),
            session.clock());
    var series =
        new SeriesMatch(
            tournament,
            standings,
            pairs,
            (seats, opening) -> LocalMatch.start(setup, seats, opening, options.practice));
    view.play(series, computers, /* readsInput= */ true, console);
    return series.isComplete();
  }

  private void playUnattended(List<Tournament.Pair> pairs, Bots bots, int jobs) {
    var referee =
        new Referee(
            tournament,
            standings,
            own -> bots.before(Agent.Factory.of(options.computers(own, session), Runnable::run)),
            session.clock());
    long before = standings.played();
    Progress.during(
        console,
        "Playing",
        () -> (double) (standings.played() - before) / pairs.size() / tournament.games(),
        () -> {
          referee.play(pairs, jobs, random, this::show);
          return standings;
        });
  }

  private void show(MatchState game) {
    if (view.json && !reported) {
      console.print(Json.write(GameObject.of(game)));
      console.flush();
    }
  }

  private void report(boolean complete) {
    synchronized (standings) {
      if (!reported) {
        reported = true;
        if (view.json) {
          console.print(Json.write(StandingsObject.of(standings)));
        } else {
          StandingsReport.print(standings, complete, console);
        }
        console.flush();
      }
    }
  }

  /** On Ctrl-C or another signal. */
  private void stop(Bots bots) {
    bots.close();
    Progress.clear(console);
    try {
      report(false);
    } catch (OutputException ignored) {
      // The signal has ended the reader too.
    }
  }

  private static void release(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook has the last word, and then the process ends.
      new CompletableFuture<>().join();
    }
  }
}
