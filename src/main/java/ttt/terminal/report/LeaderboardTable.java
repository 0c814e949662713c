package ttt.terminal.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import ttt.club.Score;
import ttt.club.ranking.Leaderboard;
import ttt.club.ranking.Ranked;
import ttt.club.ranking.Rating;
import ttt.club.ranking.Standing;
import ttt.club.roster.RankBy;
import ttt.terminal.Console;

/** The leaderboard for people. Its last columns are what it is ordered by. */
public final class LeaderboardTable {
  private LeaderboardTable() {}

  public static void print(Leaderboard leaderboard, Console console) {
    List<String> headings = new ArrayList<>(List.of("#", "Name", "Wins", "Draws", "Losses"));
    headings.addAll(
        switch (leaderboard.order()) {
          case WIN_RATE -> List.of("Win %");
          case POINTS -> List.of("Games", "Points");
          case RATING -> List.of("Rating", "At least");
        });
    var table = new TextTable(headings, 1);
    List<Score> scores = new ArrayList<>();
    for (Ranked<Standing> row : leaderboard.rows()) {
      Score score = row.entry().score();
      List<Object> cells =
          new ArrayList<>(
              List.of(row.rank(), row.entry().name(), score.wins(), score.draws(), score.losses()));
      cells.addAll(
          switch (leaderboard.order()) {
            case WIN_RATE -> List.of(score.winPercentage());
            case POINTS -> List.of(score.games(), score.points());
            case RATING -> ratingCells(requireNonNull(row.entry().rating()));
          });
      table.add(cells);
      scores.add(score);
    }
    table.print(scores, console);
    if (leaderboard.order() == RankBy.RATING) {
      console.tell("The order is by \"At least\": the rating less its uncertainty.");
    }
  }

  private static List<Long> ratingCells(Rating rating) {
    return List.of(Math.round(rating.rating()), Math.round(rating.lowerBound()));
  }
}
