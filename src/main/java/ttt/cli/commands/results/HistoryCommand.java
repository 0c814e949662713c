package ttt.cli.commands.results;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.JsonArray;
import ttt.cli.commands.Options;
import ttt.cli.commands.Seating;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.Score;
import ttt.club.history.DateRange;
import ttt.club.history.FinishedGame;
import ttt.club.history.History;
import ttt.club.history.Participants;
import ttt.game.UsageException;
import ttt.protocol.GameObject;
import ttt.terminal.GameSummary;

@Command(
    description = "List finished games, newest first.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt history --last 5",
      "  ttt history Alice Bob",
      "  ttt history Alice computer",
      "  ttt history --since 2027-03-01 --until 2027-03-31"
    })
public final class HistoryCommand extends Subcommand {
  private static final int DEFAULT_LENGTH = 20;

  /** To count every game that is left out would mean reading all of history. */
  private static final int MOST_COUNTED = 100;

  @Parameters(
      paramLabel = "SEAT",
      arity = "0..2",
      description = "Whose games to list. Two names add their head-to-head score.")
  List<String> names = List.of();

  @Option(
      names = "--last",
      paramLabel = "N",
      description =
          "How many games to list (default: " + DEFAULT_LENGTH + ", or all with dates or --csv).")
  @Nullable Integer last;

  @Option(names = "--all", description = "List every game.")
  boolean all;

  @Mixin DateOptions dates = new DateOptions();

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Option(names = "--csv", description = "Print CSV, for a spreadsheet.")
  boolean csv;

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
    checkOptions();
    DateRange range = dates.range();
    History history = session.history().during(range);
    Participants participants = Seating.participants(names, session.roster());
    boolean isCut = last == null && !all && !csv && range.isAlways();
    int length = isCut ? DEFAULT_LENGTH : requireNonNullElse(last, Integer.MAX_VALUE);
    int sought = isCut ? length + MOST_COUNTED + 1 : length;
    int found;
    if (json) {
      var games = new JsonArray(console);
      found =
          history.forEachLatest(
              sought, participants, first(length, game -> games.add(GameObject.of(game))));
      games.end();
    } else {
      Consumer<FinishedGame> printer = csv ? HistorySheet.printer(console) : this::printLine;
      found = history.forEachLatest(sought, participants, first(length, printer));
      if (found == 0 && !csv) {
        console.print("There are no finished games to show.");
      } else if (names.size() == 2 && !csv) {
        printHeadToHead(participants, history.headToHead(participants));
      }
    }
    if (found > length) {
      console.tell(leftOut(found - length) + " List them with: ttt history --all");
    }
  }

  private void checkOptions() {
    if (json && csv) {
      throw new UsageException("Give --json or --csv, not both.");
    }
    if (last != null) {
      Options.atLeast(1, "--last", last);
      if (all) {
        throw new UsageException("Give --all or --last, not both.");
      }
    }
  }

  private void printLine(FinishedGame game) {
    console.print(GameSummary.of(game));
  }

  /** Passes on the first games, and drops the rest. */
  private static Consumer<FinishedGame> first(int count, Consumer<FinishedGame> action) {
    var seen = new AtomicInteger();
    return game -> {
      if (seen.getAndIncrement() < count) {
        action.accept(game);
      }
    };
  }

  private static String leftOut(int count) {
    if (count > MOST_COUNTED) {
      return "There are more than " + MOST_COUNTED + " earlier games.";
    }
    return count == 1 ? "There is 1 more game." : "There are " + count + " more games.";
  }

  private void printHeadToHead(Participants participants, Score score) {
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
