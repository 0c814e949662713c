package ttt.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.club.Score;
import ttt.club.ranking.Leaderboard;
import ttt.club.ranking.Ranked;
import ttt.club.ranking.Rating;
import ttt.club.ranking.Standing;

/** One player's place on the leaderboard. The last two keys are written in a table by rating. */
public record LeaderboardRow(
    int rank,
    String name,
    long wins,
    long draws,
    long losses,
    BigDecimal winPercentage,
    long games,
    BigDecimal points,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal rating,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal deviation) {

  public static List<LeaderboardRow> of(Leaderboard leaderboard) {
    List<LeaderboardRow> rows = new ArrayList<>(leaderboard.rows().size());
    for (Ranked<Standing> row : leaderboard.rows()) {
      rows.add(of(row));
    }
    return rows;
  }

  public static LeaderboardRow of(Ranked<Standing> row) {
    Score score = row.entry().score();
    Rating rating = row.entry().rating();
    return new LeaderboardRow(
        row.rank(),
        row.entry().name(),
        score.wins(),
        score.draws(),
        score.losses(),
        score.winPercentage(),
        score.games(),
        score.points(),
        rating == null ? null : rounded(rating.rating()),
        rating == null ? null : rounded(rating.deviation()));
  }

  static BigDecimal rounded(double rating) {
    return BigDecimal.valueOf(Math.round(100 * rating), 2);
  }
}
