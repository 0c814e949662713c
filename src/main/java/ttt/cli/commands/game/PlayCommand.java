package ttt.cli.commands.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.ai.Computers;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Newcomers;
import ttt.cli.commands.Options;
import ttt.cli.commands.Seating;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.cli.commands.ViewOptions;
import ttt.club.history.SavedGame;
import ttt.club.roster.Roster;
import ttt.game.Notation;
import ttt.game.TicTacToe;
import ttt.game.UsageException;
import ttt.match.Agent;
import ttt.match.Background;
import ttt.match.FolderStore;
import ttt.match.LocalMatch;
import ttt.match.Match;
import ttt.match.MatchState;

@Command(
    description = "Play one game. Options apply to this game only.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt play                        two guests",
      "  ttt play Alice                  Alice against the computer",
      "  ttt play computer:easy          a guest against an easy computer",
      "  ttt play --size 5 Alice Bob",
      "  ttt play Alice Bob --moves 'a1 a2 b1 b2 c1'",
      "  ttt play --resume"
    })
public final class PlayCommand extends Subcommand {
  @Parameters(
      paramLabel = "SEAT",
      arity = "0..2",
      description =
          "X, who moves first, then O: a player, computer, or a level: computer:easy, :medium, :tricky, :hard or :trained.")
  List<String> names = List.of();

  @Mixin GameOptions options = new GameOptions();

  @Option(
      names = "--moves",
      paramLabel = "LIST",
      description =
          "Play these moves first, for both sides. Unless on a terminal, no input is read.")
  @Nullable String moves;

  @Option(names = "--resume", description = "Go on with the latest unfinished game.")
  boolean resume;

  @Mixin ViewOptions view = new ViewOptions();

  public PlayCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    return play(names, resume);
  }

  /** Plays a new game between these seats, X first. */
  public void start(List<String> names) {
    play(names, /* resume= */ false);
  }

  /** Goes on with the latest unfinished game. */
  public void resumeLatest() {
    play(List.of(), /* resume= */ true);
  }

  private int play(List<String> names, boolean resume) {
    view.applyTo(console);
    Computers computers = options.computers(Options.random(options.seed), session);
    var setup =
        new LocalMatch.Setup(
            new FolderStore(session.scorebook(), session.savedGames()),
            Agent.Factory.of(computers, Background::run),
            session.clock());
    MatchState end =
        view.play(
                resume ? resumed(setup, names) : started(setup, names),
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

  private Match started(LocalMatch.Setup setup, List<String> names) {
    TicTacToe game = afterMoves(new TicTacToe(options.rules(session.roster().settings())));
    return LocalMatch.start(
        setup,
        Seating.seats(names, name -> Newcomers.toPlay(name, !view.json, session)),
        game,
        options.practice);
  }

  private Match resumed(LocalMatch.Setup setup, List<String> names) {
    if (options.changesRules()) {
      throw new UsageException(
          "A resumed game keeps its rules. Leave out --size, --win-length, --draw and --practice.");
    }
    Roster roster = session.roster();
    SavedGame saved = session.savedGames().latest(Seating.participants(names, roster), roster);
    return LocalMatch.resume(setup, saved.with(afterMoves(saved.game()), saved.outcome()), roster);
  }

  private TicTacToe afterMoves(TicTacToe game) {
    return moves == null ? game : Notation.play(game, moves);
  }
}
