package ttt.terminal.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import ttt.club.Score;
import ttt.club.ranking.Ranked;
import ttt.match.series.Standings;
import ttt.terminal.Console;

/** The end of a match for people: the standings, a cross table, forfeits and the winner. */
public final class StandingsReport {
  /** A wider cross table fits no terminal. */
  private static final int MOST_COLUMNS = 12;

  /** Fewer games say too little. */
  private static final int GAMES_FOR_ELO = 10;

  private StandingsReport() {}

  public static void print(Standings standings, boolean complete, Console console) {
    List<Ranked<Standings.Row>> ranking = standings.ranking();
    console.print(complete ? "\nFinal standings" : "\nThe match was stopped. Standings so far");
    var table = new TextTable(List.of("#", "Name", "Points", "Wins", "Draws", "Losses"), 1);
    for (Ranked<Standings.Row> row : ranking) {
      Score score = row.entry().score();
      table.add(
          List.of(
              row.rank(),
              row.entry().name(),
              score.points(),
              score.wins(),
              score.draws(),
              score.losses()));
    }
    table.print(console);
    if (ranking.size() > 2 && ranking.size() <= MOST_COLUMNS) {
      printCrossTable(standings, ranking.stream().map(Ranked::entry).toList(), console);
    }
    console.print("");
    for (Standings.Forfeits forfeits : standings.forfeits()) {
      console.print(
          forfeits.name()
              + " forfeited "
              + (forfeits.games() == 1 ? "a game: " : forfeits.games() + " games. The first: ")
              + forfeits.firstReason());
    }
    if (standings.played() >= GAMES_FOR_ELO) {
      standings
          .elo()
          .filter(elo -> elo.lead() != null && elo.margin() != null)
          .ifPresent(
              elo ->
                  console.print(
                      "Elo difference: "
                          + Math.abs(requireNonNull(elo.lead()))
                          + " ± "
                          + elo.margin()));
    }
    if (complete) {
      console.print(congratulations(ranking));
    }
  }

  private static void printCrossTable(
      Standings standings, List<Standings.Row> rows, Console console) {
    List<String> headings = new ArrayList<>(List.of("", "Won-drawn-lost against"));
    rows.forEach(row -> headings.add(letter(headings.size() - 2)));
    var table = new TextTable(headings, 1);
    for (int place = 0; place < rows.size(); place++) {
      Standings.Row row = rows.get(place);
      List<Object> cells = new ArrayList<>(List.of(letter(place), row.name()));
      for (Standings.Row opponent : rows) {
        cells.add(
            opponent.entrant() == row.entrant()
                ? "."
                : standings.between(row.entrant(), opponent.entrant()));
      }
      table.add(cells);
    }
    console.print("");
    table.print(console);
  }

  private static String letter(int place) {
    return String.valueOf((char) ('A' + place));
  }

  private static String congratulations(List<Ranked<Standings.Row>> ranking) {
    List<String> winners =
        ranking.stream().filter(row -> row.rank() == 1).map(row -> row.entry().name()).toList();
    return winners.size() == 1
        ? winners.get(0) + " wins the match. Congratulations!"
        : "The match is tied. Congratulations to " + String.join(" and ", winners) + "!";
  }
}
