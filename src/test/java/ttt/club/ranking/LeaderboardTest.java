package ttt.club.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ttt.club.Score;
import ttt.club.roster.RankBy;

class LeaderboardTest {
  private static Standing player(String name, long wins, long draws, long losses) {
    return new Standing(name, new Score(wins, draws, losses), Rating.INITIAL);
  }

  private static String ranks(RankBy order, int length, Standing... players) {
    List<Standing> shuffled = new ArrayList<>(List.of(players));
    Collections.shuffle(shuffled, new Random(1));
    return Leaderboard.of(shuffled, order, length, 0).rows().stream()
        .map(row -> row.rank() + row.entry().name())
        .collect(Collectors.joining(" "));
  }

  @Test
  void winRateGoesByShareThenWinsThenDrawsThenLosses() {
    assertThat(
            ranks(
                RankBy.WIN_RATE,
                9,
                player("a", 1, 0, 0),
                player("b", 66_667, 0, 33_333),
                player("c", 4, 0, 2),
                player("d", 2, 1, 0),
                player("e", 2, 0, 1),
                player("f", 0, 1, 5),
                player("g", 0, 1, 6)))
        .isEqualTo("1a 2b 3c 4d 5e 6f 7g");
  }

  @Test
  void equalPointsGoByFewerGamesThenMoreWins() {
    assertThat(
            ranks(
                RankBy.POINTS,
                9,
                player("a", 0, 5, 0),
                player("b", 2, 0, 1),
                player("c", 1, 2, 0),
                player("d", 1, 2, 2)))
        .isEqualTo("1a 2b 3c 4d");
  }

  @ParameterizedTest
  @EnumSource
  void equalsShareARankAndThoseWhoHaveNotPlayedComeLast(RankBy order) {
    assertThat(
            ranks(
                order,
                4,
                player("a", 0, 0, 0),
                player("b", 0, 0, 0),
                player("y", 0, 0, 1),
                player("Z", 0, 0, 1),
                player("c", 0, 0, 0)))
        .isEqualTo("1y 1Z 3a 3b");
  }

  @Test
  void oneLuckyWinDoesNotTopALongRecord() {
    var lucky = new Standing("lucky", new Score(1, 0, 0), new Rating(1662, 290, 0.06));
    var steady = new Standing("steady", new Score(11, 6, 2), new Rating(1600, 90, 0.06));
    assertThat(ranks(RankBy.RATING, 9, lucky, steady)).isEqualTo("1steady 2lucky");
  }
}
