package ttt.cli.commands.game;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.bot.Bot;
import ttt.bot.Gomocup;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Newcomers;
import ttt.cli.commands.Options;
import ttt.cli.commands.Seating;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.cli.commands.ViewOptions;
import ttt.club.Seat;
import ttt.club.roster.Names;
import ttt.club.roster.Settings;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.match.series.Tournament;

@Command(
    description = "Play a series or a round robin, with people or programs.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt match Mia Leo --best-of 5",
      "  ttt match computer:easy computer:medium computer --games 100",
      "  ttt match mybot computer --bot 'mybot=python3 bot.py'",
      "  ttt match --pairings --games 1 > pairings.csv"
    })
public final class MatchCommand extends Subcommand {
  private static final int MAX_JOBS = 256;

  @Parameters(paramLabel = "SEAT", description = "Two or more players, computer levels or bots.")
  List<String> names = List.of();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games for each pair, who take turns as X (default: 2, or 2 for each opening).")
  @Nullable Integer games;

  @Option(
      names = "--best-of",
      paramLabel = "N",
      description = "Up to N games for each pair, which stops once one side cannot be caught.")
  @Nullable Integer bestOf;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description = "A move list on each line. Each is played from both sides.")
  @Nullable Path openings;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Games at once, where no person plays (default: ${DEFAULT-VALUE}).")
  int jobs = 1;

  @Option(
      names = "--pairings",
      description = "Play nothing, and print the rounds as CSV. With no seats, pair all players.")
  boolean pairings;

  @Mixin BotOptions botOptions = new BotOptions();
  @Mixin GameOptions options = new GameOptions();
  @Mixin ViewOptions view = new ViewOptions();

  public MatchCommand(Session session) {
    super(session);
  }

  /** Plays a best-of between these seats. */
  public void playBestOf(int count, List<String> seats) {
    bestOf = count;
    names = seats;
    run();
  }

  @Override
  public int run() {
    view.applyTo(console);
    UsageException.checkRange("--jobs", jobs, 1, MAX_JOBS);
    if (games != null && bestOf != null) {
      throw new UsageException("Give --games or --best-of, not both.");
    }
    Map<String, Bot> bots = botOptions.bots(Options.think(options.think));
    List<Seat> entrants = entrants(bots);
    Rules rules = rules(entrants);
    List<TicTacToe> starts =
        openings == null ? List.of(new TicTacToe(rules)) : Openings.read(openings, rules);
    int count =
        bestOf != null
            ? Options.atLeast(1, "--best-of", bestOf)
            : Options.atLeast(1, "--games", requireNonNullElse(games, 2 * starts.size()));
    var tournament = new Tournament(entrants, count, bestOf != null, starts);
    if (pairings) {
      PairingsSheet.print(tournament, console);
      return Exit.DONE;
    }
    return new MatchSession(session, tournament, options, view)
        .play(List.copyOf(bots.values()), jobs);
  }

  private List<Seat> entrants(Map<String, Bot> bots) {
    List<Seat> entrants = new ArrayList<>();
    if (names.isEmpty() && pairings) {
      session.roster().players().forEach(player -> entrants.add(Seat.of(player)));
    }
    Set<String> named = new HashSet<>();
    for (String name : names) {
      Bot bot = bots.get(Names.key(name));
      Seat seat =
          bot != null
              ? new Seat.Bot(bot.name())
              : Seating.seat(
                  name, typed -> Newcomers.toPlay(typed, !view.json && !pairings, session));
      if (!named.add(requireNonNullElse(seat.playerId(), seat.name())) && seat.isPerson()) {
        throw new RefusedException(UserText.quote(seat.name()) + " is named twice.");
      }
      entrants.add(seat);
    }
    for (Bot bot : bots.values()) {
      if (!named.contains(bot.name())) {
        throw new UsageException(
            "The bot " + UserText.quote(bot.name()) + " has no seat. Name it among the seats too.");
      }
    }
    UsageException.checkRange("The number of seats", entrants.size(), 2, Tournament.MAX_ENTRANTS);
    return entrants;
  }

  /**
   * The club's limit on size is for people. Gomocup engines play five in a row, usually on 15×15.
   */
  private Rules rules(List<Seat> entrants) {
    boolean hasPerson = entrants.stream().anyMatch(Seat::isPerson);
    Settings stored = session.hasFolder() ? session.roster().settings() : Settings.UNSET;
    Settings settings = hasPerson ? stored : stored.withMaxSize(Rules.MAX_SIZE);
    if (!botOptions.gomocup.isEmpty()) {
      int size =
          stored.sizeOrDefault() >= Gomocup.WIN_LENGTH
              ? stored.sizeOrDefault()
              : Gomocup.USUAL_SIZE;
      settings = settings.withSize(size).withWinLength(Gomocup.WIN_LENGTH);
    }
    return options.rules(settings);
  }
}
