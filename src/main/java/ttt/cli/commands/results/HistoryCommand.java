package ttt.cli.commands.results;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.JsonArray;
import ttt.cli.commands.Options;
import ttt.cli.commands.Seating;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.Score;
import ttt.club.history.Participants;
import ttt.protocol.GameObject;
import ttt.terminal.Commentary;

@Command(
    description = "List finished games, newest first.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt history --last 5", "  ttt history Alice Bob", "  ttt history Alice computer"})
public final class HistoryCommand extends Subcommand {
  @Parameters(
      paramLabel = "SEAT",
      arity = "0..2",
      description = "Whose games to list. Two names add their head-to-head score.")
  List<String> names = List.of();

  @Option(
      names = "--last",
      paramLabel = "N",
      description = "How many games to list (default: ${DEFAULT-VALUE}).")
  int last = 20;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  public HistoryCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    list(names);
    return Exit.DONE;
  }

  /** The games of everyone, of one seat, or between two. */
  public void list(List<String> names) {
    Options.atLeast(1, "--last", last);
    Participants participants = Seating.participants(names, session.roster());
    if (json) {
      var games = new JsonArray(console);
      session.history().forEachLatest(last, participants, game -> games.add(GameObject.of(game)));
      games.end();
    } else if (session
            .history()
            .forEachLatest(last, participants, game -> console.print(Commentary.summary(game)))
        == 0) {
      console.print("There are no finished games to show.");
    } else if (names.size() == 2) {
      printHeadToHead(participants);
    }
  }

  private void printHeadToHead(Participants participants) {
    Score score = session.history().headToHead(participants);
    console.print(
        "Head to head: "
            + participants.name(0)
            + " "
            + score.wins()
            + ", "
            + participants.name(1)
            + " "
            + score.losses()
            + ", drawn "
            + score.draws()
            + ".");
  }
}
