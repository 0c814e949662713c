package ttt.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.ai.Computers;
import ttt.club.history.SavedGame;
import ttt.club.history.SavedGames;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.club.roster.Settings;
import ttt.game.DrawRule;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UsageException;
import ttt.match.LocalMatch;
import ttt.match.Match;
import ttt.match.MatchState;
import ttt.store.SavedGameFiles;

@Command(
    description = "Play one game. Options hold for this game alone.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt play                        two guests",
      "  ttt play Alice                  Alice against the computer",
      "  ttt play computer:easy          a guest against an easy computer",
      "  ttt play --size 5 Alice Bob",
      "  ttt play Alice Bob --moves 'a1 a2 b1 b2 c1'",
      "  ttt play --resume"
    })
final class PlayCommand extends Subcommand {
  @Parameters(
      paramLabel = "SEAT",
      arity = "0..2",
      description =
          "X, who moves first, then O: a player, computer, computer:easy, computer:medium or computer:trained.")
  List<String> names = List.of();

  @Option(names = "--size", paramLabel = "N", description = "The side of the board.")
  @Nullable Integer size;

  @Option(
      names = "--win-length",
      paramLabel = "K|line",
      description = "How many in a row win, or the whole line.")
  @Nullable String winLength;

  @Option(
      names = "--draw",
      paramLabel = "full|early",
      description = "With early, a game ends as soon as nobody can win it.")
  @Nullable DrawRule draw;

  @Option(
      names = "--moves",
      paramLabel = "LIST",
      description =
          "Play these moves first, for both sides. Unless on a terminal, no input is read.")
  @Nullable String moves;

  @Option(names = "--practice", description = "Leave this game out of the scores and the history.")
  boolean practice;

  @Option(names = "--resume", description = "Go on with the latest unfinished game.")
  boolean resume;

  @Option(
      names = "--think",
      paramLabel = "SECONDS",
      description = "The computer's time for a move (default: ${DEFAULT-VALUE}).")
  double think = (double) Computers.DEFAULT_THINK.toSeconds();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Make the computer's choices repeatable.")
  @Nullable Long seed;

  @Mixin ViewOptions view = new ViewOptions();

  PlayCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    view.applyTo(console);
    var computers =
        new Computers(
            Options.think(think), Options.random(seed), rules -> session.models().require(rules));
    var savedGames =
        new SavedGames(
            new SavedGameFiles(session.folder(), console::complain), session.scorebook());
    var venue = new LocalMatch.Venue(session.scorebook(), savedGames, computers);
    MatchState end =
        view.play(
                resume ? resumed(venue) : started(venue),
                computers,
                moves == null || console.isInteractive(),
                console)
            .state();
    if (end.isOver()) {
      return Exit.DONE;
    }
    String cure = session.isInMenu() ? " Pick Resume to go on." : " Go on with: ttt play --resume";
    console.tell("The game was left unfinished." + (end.game().moves().isEmpty() ? "" : cure));
    return Exit.UNFINISHED;
  }

  private Match started(LocalMatch.Venue venue) {
    TicTacToe game = afterMoves(new TicTacToe(rules()));
    return LocalMatch.start(venue, Seating.seats(names, this::player), game, practice);
  }

  private Rules rules() {
    Settings settings = session.roster().settings();
    int side = requireNonNullElse(size, settings.sizeOrDefault());
    return settings.rules(
        side,
        winLength == null ? null : requireNonNullElse(Options.winLength(winLength), side),
        draw);
  }

  private Match resumed(LocalMatch.Venue venue) {
    if (size != null || winLength != null || draw != null || practice) {
      throw new UsageException(
          "A resumed game keeps its rules. Leave out --size, --win-length, --draw and --practice.");
    }
    Roster roster = session.roster();
    SavedGame saved = venue.savedGames().latest(Seating.participants(names, roster), roster);
    return LocalMatch.resume(venue, saved.with(afterMoves(saved.game())), roster);
  }

  private TicTacToe afterMoves(TicTacToe game) {
    return moves == null ? game : Notation.play(game, moves);
  }

  private Player player(String name) {
    return console.isInteractive() && !view.json
        ? Newcomers.offerToAdd(name, session)
            .orElseThrow(() -> new RefusedException("No game was started."))
        : Newcomers.require(name, session);
  }
}
