package ttt.club.reports;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.Ids;
import ttt.club.Seats;
import ttt.club.Stamp;
import ttt.club.history.FinishedGame;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.Mark;

/** Enters games that were played elsewhere in history, and so in the scores. */
public final class Registrar {
  private final ClubRepository repository;

  public Registrar(ClubRepository repository) {
    this.repository = repository;
  }

  /**
   * What was entered.
   *
   * @param resetSince the players whose scores leave a game out, since it is from before a reset
   * @param known how many rows were in history already
   * @param voided how many rows stand for games that were taken back
   */
  public record Receipt(List<FinishedGame> games, Set<String> resetSince, int known, int voided) {}

  public Receipt record(Report report) {
    return repository.transact(
        transaction -> {
          Roster roster = transaction.roster();
          var seats = new Seats(report.seat(Mark.X, roster), report.seat(Mark.O, roster));
          Stamp now = transaction.stamp();
          var stamp = new Stamp(report.time(now.at()), now.sequence());
          List<FinishedGame> games = List.of(report.toGame(Ids.next(), stamp, seats, ""));
          store(games, transaction);
          return new Receipt(games, resetSince(games, roster), 0, 0);
        });
  }

  /**
   * Records those of a sheet's games that history lacks: all of them, or none.
   *
   * @param rows games of the same date are in the order played
   * @param repeats null to refuse the sheet if it has any
   */
  public Receipt record(List<ReportRow> rows, @Nullable Repeats repeats) {
    return repository.transact(
        transaction -> {
          // A sheet's rows are told apart by their players' ids, which must therefore last.
          transaction.prepareToRecord();
          var sheet = new SheetImport(transaction, repository, repeats);
          List<FinishedGame> games = sheet.newGames(rows);
          store(games, transaction);
          return new Receipt(
              games, resetSince(games, transaction.roster()), sheet.known(), sheet.voided());
        });
  }

  private static void store(List<FinishedGame> games, ClubRepository.Transaction transaction) {
    if (!games.isEmpty()) {
      transaction.append(games);
    }
    transaction.writeScores();
  }

  private static Set<String> resetSince(List<FinishedGame> games, Roster roster) {
    Set<String> names = new LinkedHashSet<>();
    for (FinishedGame game : games) {
      for (Mark side : Mark.values()) {
        Player player = roster.withId(game.seats().of(side).playerId()).orElse(null);
        if (player != null && game.counted() && !player.counts(game)) {
          names.add(player.name());
        }
      }
    }
    return names;
  }
}
