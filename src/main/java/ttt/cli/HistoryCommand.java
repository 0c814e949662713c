package ttt.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.club.FinishedGame;
import ttt.club.Participants;
import ttt.club.Score;
import ttt.json.GameJson;
import ttt.terminal.Commentary;

@Command(
    description = "List finished games, newest first.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt history --last 5", "  ttt history Alice Bob", "  ttt history Alice computer"})
final class HistoryCommand extends Subcommand {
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

  private boolean anyListed;

  HistoryCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    Options.atLeast(1, "--last", last);
    Participants participants = Seating.participants(names, session.roster());
    session.history().forEachLatest(last, participants, this::list);
    if (json) {
      console.print(anyListed ? "]" : "[]");
    } else if (!anyListed) {
      console.print("There are no finished games to show.");
    } else if (names.size() == 2) {
      Score score = session.history().headToHead(participants);
      console.print(
          "Head to head: "
              + participants.seats().get(0).name()
              + " "
              + score.wins()
              + ", "
              + participants.seats().get(1).name()
              + " "
              + score.losses()
              + ", drawn "
              + score.draws()
              + ".");
    }
    return Exit.DONE;
  }

  /** Game by game, so that any length of history fits in memory. */
  private void list(FinishedGame game) {
    if (json) {
      console.write((anyListed ? "," : "[") + GameJson.of(game));
    } else {
      console.print(Commentary.summary(game));
    }
    anyListed = true;
  }
}
