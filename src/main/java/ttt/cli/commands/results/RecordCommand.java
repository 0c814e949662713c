package ttt.cli.commands.results;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Newcomers;
import ttt.cli.commands.Seating;
import ttt.cli.commands.Session;
import ttt.cli.commands.SheetOptions;
import ttt.cli.commands.Subcommand;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.club.reports.Registrar;
import ttt.club.reports.Repeats;
import ttt.club.reports.Report;
import ttt.game.Dates;
import ttt.game.GivenDate;
import ttt.game.RefusedException;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.store.csv.GameSheet;
import ttt.terminal.Commentary;

@Command(
    description = "Enter games played elsewhere: one, or a sheet of them.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt record Alice Bob --winner Bob",
      "  ttt record Alice Bob --drawn --date 2027-03-01",
      "  ttt record --csv results.csv",
      "",
      "A sheet has the columns x, o and result, and may have date, id and moves."
    })
public final class RecordCommand extends Subcommand {
  private static final int MOST_NAMES_LISTED = 5;

  @Parameters(paramLabel = "SEAT", arity = "0..2", description = "Who played X, and who played O.")
  List<String> names = List.of();

  @Option(names = "--winner", paramLabel = "SEAT", description = "Which of the two won.")
  @Nullable String winner;

  @Option(names = "--drawn", description = "Neither won.")
  boolean drawn;

  @Option(
      names = "--date",
      paramLabel = "DATE",
      description = "When it was played, such as 2027-03-01 (default: now).")
  @Nullable String date;

  @Mixin SheetOptions sheet = new SheetOptions();

  @Option(
      names = "--repeats",
      paramLabel = "skip|add",
      description =
          "Whether rows with no id that repeat an earlier sheet are the same games, or new ones.")
  @Nullable Repeats repeats;

  public RecordCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    sheet.refuseWithoutSheet("--repeats", repeats);
    if (sheet.isGiven() && (!names.isEmpty() || winner != null || drawn || date != null)) {
      throw new UsageException("With --csv, the players, results and dates come from the sheet.");
    }
    sheet.read(session).ifPresentOrElse(this::recordSheet, this::recordOne);
    return Exit.DONE;
  }

  /** Records a game of today between these seats, X first. */
  public void record(List<String> seats, Result result) {
    names = seats;
    drawn = result == Result.DRAW;
    winner = result.winner().map(side -> seats.get(side.index())).orElse(null);
    recordOne();
  }

  private void recordOne() {
    if (names.size() != 2) {
      throw new UsageException("Name the two players, X first, or a sheet with --csv FILE.");
    }
    if (drawn == (winner != null)) {
      throw new UsageException("Give the result with either --winner NAME or --drawn.");
    }
    GivenDate given = date == null ? null : Dates.parse(date, null);
    Seats seats = Seating.seats(names, name -> Newcomers.require(name, session));
    Result result = winner == null ? Result.DRAW : winFor(winner, seats);
    Rules rules = session.roster().settings().withMaxSize(Rules.MAX_SIZE).rules();
    Registrar.Receipt receipt =
        new Registrar(session.repository())
            .record(Report.of(seats.x().name(), seats.o().name(), result, given, rules));
    FinishedGame game = receipt.games().get(0);
    console.print(
        "Recorded game "
            + game.id()
            + ": "
            + Commentary.pairing(seats)
            + ", "
            + result.winner().map(side -> "won by " + seats.of(side).name()).orElse("drawn")
            + ".");
    if (!game.counted()) {
      console.tell("It does not count. Only games between two named players do.");
    }
    tellResets("It is", receipt.resetSince());
  }

  private Result winFor(String name, Seats seats) {
    Seat seat = Seating.seat(name, session.roster()::require);
    boolean isX = seat.name().equals(seats.x().name());
    if (isX == seat.name().equals(seats.o().name())) {
      throw new RefusedException(
          "The winner must be one of the two: "
              + UserText.quote(seats.x().name())
              + " or "
              + UserText.quote(seats.o().name())
              + ".");
    }
    return isX ? Result.X : Result.O;
  }

  private void recordSheet(String text) {
    GameSheet games;
    Registrar.Receipt receipt;
    try {
      games = GameSheet.read(text, session.roster().settings());
      receipt = new Registrar(session.repository()).record(games.rows(), repeats);
    } catch (RefusedException e) {
      throw new RefusedException(e.getMessage() + "\nNothing was recorded.");
    }
    console.print("Recorded " + count(receipt.games().size(), "game") + ".");
    printPassedOver(receipt.known(), "recorded before");
    printPassedOver(receipt.voided(), "whose game was voided. Change a result to record it again");
    printPassedOver(games.unplayed(), "with no result yet");
    long uncounted = receipt.games().stream().filter(game -> !game.counted()).count();
    if (uncounted > 0) {
      console.tell("The scores leave out " + count(uncounted, "uncounted game") + ".");
    }
    tellResets("Some are", receipt.resetSince());
  }

  private void printPassedOver(int rows, String why) {
    if (rows > 0) {
      console.print("Passed over " + count(rows, "row") + " " + why + ".");
    }
  }

  private void tellResets(String subject, Set<String> players) {
    if (!players.isEmpty()) {
      console.tell(
          subject
              + " dated before the last reset, and so left out of the score of "
              + (players.size() > MOST_NAMES_LISTED
                  ? count(players.size(), "player")
                  : String.join(", ", players))
              + ".");
    }
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
