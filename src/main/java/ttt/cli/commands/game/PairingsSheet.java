package ttt.cli.commands.game;

import java.util.List;
import ttt.club.Ids;
import ttt.club.Seats;
import ttt.match.series.Tournament;
import ttt.store.csv.CsvWriter;
import ttt.terminal.Console;

/** The rounds of a tournament as a sheet to fill in. */
final class PairingsSheet {
  private PairingsSheet() {}

  /** Every pair plays its first game before any plays its second. */
  static void print(Tournament tournament, Console console) {
    var sheet = new CsvWriter(console::write, List.of("id", "round", "x", "o", "result"));
    List<Tournament.Pair> pairs = tournament.pairs();
    for (int number = 0; number < tournament.games(); number++) {
      for (Tournament.Pair pair : pairs) {
        Seats seats = tournament.seats(new Tournament.Fixture(pair, number));
        sheet.row(
            List.of(
                Ids.next(),
                (long) number * tournament.rounds() + pair.round(),
                seats.x().name(),
                seats.o().name(),
                ""));
      }
    }
  }
}
