package ttt.protocol;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.club.Score;
import ttt.club.ranking.Ranked;
import ttt.match.series.Standings;

/** The last line of {@code match --json}. */
public sealed interface StandingsObject {
  /** An entrant's place. */
  record Row(int rank, String name, long wins, long draws, long losses, BigDecimal points) {}

  record OfMany(List<Row> standings) implements StandingsObject {}

  /** With two seats: also the first one's lead and its margin. */
  record OfTwo(List<Row> standings, @Nullable Double elo, @Nullable Double eloError)
      implements StandingsObject {}

  static StandingsObject of(Standings standings) {
    List<Row> rows = new ArrayList<>();
    for (Ranked<Standings.Row> ranked : standings.ranking()) {
      Score score = ranked.entry().score();
      rows.add(
          new Row(
              ranked.rank(),
              ranked.entry().name(),
              score.wins(),
              score.draws(),
              score.losses(),
              score.points()));
    }
    return standings
        .elo()
        .<StandingsObject>map(elo -> new OfTwo(rows, elo.lead(), elo.margin()))
        .orElseGet(() -> new OfMany(rows));
  }
}
