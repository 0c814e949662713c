package ttt.club.reports;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.ai.Level;
import ttt.club.ClubRepository;
import ttt.club.Ids;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.Stamp;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.club.roster.Names;
import ttt.club.roster.Roster;
import ttt.game.Keywords;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** Works out which of a sheet's rows are new games. It stores nothing. */
final class SheetImport {
  private final ClubRepository.Transaction transaction;
  private final ClubRepository repository;
  private final @Nullable Repeats repeats;
  private final Roster roster;
  private final Instant now;
  private final List<NewGame> fresh = new ArrayList<>();
  private final Map<String, NewGame> freshById = new HashMap<>();
  private final Map<String, Integer> rowsWithSource = new HashMap<>();
  private final List<ReportRow> repeated = new ArrayList<>();
  private int known;
  private int voided;

  SheetImport(
      ClubRepository.Transaction transaction,
      ClubRepository repository,
      @Nullable Repeats repeats) {
    this.transaction = transaction;
    this.repository = repository;
    this.repeats = repeats;
    roster = transaction.roster();
    now = transaction.stamp().at();
  }

  private record NewGame(ReportRow row, String id, Instant at, Seats seats, String source) {}

  /** In the order played. */
  List<FinishedGame> newGames(List<ReportRow> rows) {
    List<String> sources = new ArrayList<>(rows.size());
    var faults = new CellFaults();
    for (ReportRow row : rows) {
      faults.attempt(() -> sources.add(source(row)));
    }
    faults.throwIfAny();
    var earlier = new EarlierGames(repository, new HashSet<>(sources));
    for (int i = 0; i < rows.size(); i++) {
      ReportRow row = rows.get(i);
      String source = sources.get(i);
      faults.attempt(
          row.id().isEmpty()
              ? () -> takeWithoutId(row, source, earlier)
              : () -> takeWithId(row, source, earlier));
    }
    faults.throwIfAny();
    if (repeats == null && !repeated.isEmpty()) {
      throw unexplainedRepeats();
    }
    fresh.sort(Comparator.comparing(NewGame::at));
    List<FinishedGame> games = new ArrayList<>(fresh.size());
    for (NewGame game : fresh) {
      var stamp = new Stamp(game.at(), transaction.stamp().sequence());
      games.add(game.row().report().toGame(game.id(), stamp, game.seats(), game.source()));
    }
    return games;
  }

  int known() {
    return known + repeated.size();
  }

  int voided() {
    return voided;
  }

  private String source(ReportRow row) {
    return row.id().isEmpty()
        ? Sources.ofContent(row.report(), seats(row))
        : Sources.ofId(row.id());
  }

  /** A pair may well play twice, so only as many rows repeat as history has games like them. */
  private void takeWithoutId(ReportRow row, String source, EarlierGames earlier) {
    int before = repeats == Repeats.ADD ? 0 : earlier.count(source);
    if (before > 0 && rowsWithSource.merge(source, 1, Integer::sum) <= before) {
      repeated.add(row);
    } else {
      add(row, Ids.next(), source);
    }
  }

  private void takeWithId(ReportRow row, String source, EarlierGames earlier) {
    NewGame twin = freshById.get(row.id());
    FinishedGame game = earlier.current(source);
    if (twin != null) {
      passOverTwin(row, twin);
    } else if (game == null) {
      freshById.put(row.id(), add(row, Ids.isId(row.id()) ? row.id() : Ids.next(), source));
    } else if (!earlier.isVoided(game)) {
      passOverRecorded(row, game);
    } else if (difference(row, game.seats(), game.outcome()).isEmpty()) {
      voided++;
    } else {
      freshById.put(row.id(), add(row, Ids.next(), source));
    }
  }

  private void passOverTwin(ReportRow row, NewGame twin) {
    if (difference(row, twin.seats(), twin.row().report().outcome()).isPresent()) {
      throw new CellException(
          row.line(),
          "id",
          "Line "
              + twin.row().line()
              + " has the id "
              + UserText.quote(row.id())
              + " too, with other players or another result. Give each game its own id.");
    }
    known++;
  }

  private void passOverRecorded(ReportRow row, FinishedGame game) {
    Optional<String> column = difference(row, game.seats(), game.outcome());
    if (column.isPresent()) {
      Seats seats = roster.current(game.seats());
      throw new CellException(
          row.line(),
          column.get(),
          "This id is in history as "
              + seats.x().name()
              + " vs "
              + seats.o().name()
              + ", "
              + game.outcome()
                  .result()
                  .winner()
                  .map(side -> "won by " + seats.of(side).name())
                  .orElse("drawn")
              + ".\nIf this is another game, give it another id."
              + "\nIf history is wrong, read the sheet again after: ttt void "
              + game.id());
    }
    known++;
  }

  /** The first column in which a row says something else. */
  private Optional<String> difference(ReportRow row, Seats seats, Outcome outcome) {
    for (Mark side : Mark.values()) {
      if (!fits(row.report().name(side), seats.of(side))) {
        return Optional.of(Keywords.of(side));
      }
    }
    return row.report().outcome().result() == outcome.result()
        ? Optional.empty()
        : Optional.of("result");
  }

  /** An old sheet may name someone who has since been renamed or removed. */
  private boolean fits(String name, Seat seat) {
    String key = Names.key(Level.find(name).map(Level::seatName).orElse(name));
    return key.equals(Names.key(seat.name())) || key.equals(Names.key(roster.current(seat).name()));
  }

  private NewGame add(ReportRow row, String id, String source) {
    Seats seats = seats(row);
    var game = new NewGame(row, id, row.in("date", () -> row.report().time(now)), seats, source);
    fresh.add(game);
    return game;
  }

  private Seats seats(ReportRow row) {
    Seat x = row.in("x", () -> row.report().seat(Mark.X, roster));
    return row.in("o", () -> new Seats(x, row.report().seat(Mark.O, roster)));
  }

  private RefusedException unexplainedRepeats() {
    return new RefusedException(
        "Line "
            + repeated.get(0).line()
            + (repeated.size() == 1
                ? " repeats a row"
                : " and " + (repeated.size() - 1) + " more repeat rows")
            + " of an earlier sheet.\nIf they are the same games, add: --repeats skip"
            + "\nIf they are new games, add: --repeats add");
  }
}
