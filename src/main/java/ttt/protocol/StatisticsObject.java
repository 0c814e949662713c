package ttt.protocol;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.club.Score;
import ttt.club.ranking.Statistics;
import ttt.game.Keywords;

/** What {@code stats --json} prints. See {@link Statistics}. */
public record StatisticsObject(
    String name,
    long wins,
    long draws,
    long losses,
    long assistedWins,
    Counts asX,
    Counts asO,
    @Nullable Streak streak,
    List<String> latest,
    BigDecimal rating,
    BigDecimal deviation,
    List<BigDecimal> ratings,
    List<Opponent> opponents) {

  /** A score. */
  public record Counts(long wins, long draws, long losses) {
    static Counts of(Score score) {
      return new Counts(score.wins(), score.draws(), score.losses());
    }
  }

  public record Streak(String result, long games) {}

  public record Opponent(String name, long wins, long draws, long losses, long assistedWins) {}

  public static StatisticsObject of(Statistics stats) {
    List<Opponent> opponents = new ArrayList<>();
    for (Statistics.Opponent each : stats.opponents()) {
      opponents.add(
          new Opponent(
              each.seat().name(),
              each.score().wins(),
              each.score().draws(),
              each.score().losses(),
              each.assistedWins()));
    }
    Statistics.Streak streak = stats.streak();
    return new StatisticsObject(
        stats.name(),
        stats.score().wins(),
        stats.score().draws(),
        stats.score().losses(),
        stats.assistedWins(),
        Counts.of(stats.asX()),
        Counts.of(stats.asO()),
        streak == null ? null : new Streak(Keywords.of(streak.result()), streak.games()),
        stats.latest().stream().map(Keywords::of).toList(),
        LeaderboardRow.rounded(stats.rating().rating()),
        LeaderboardRow.rounded(stats.rating().deviation()),
        stats.ratings().stream().map(LeaderboardRow::rounded).toList(),
        opponents);
  }
}
