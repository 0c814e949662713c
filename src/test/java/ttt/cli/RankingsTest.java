package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ttt.club.history.DateRange;
import ttt.club.ranking.Ranked;
import ttt.club.ranking.Rankings;
import ttt.club.roster.Player;
import ttt.club.roster.RankBy;
import ttt.protocol.Json;
import ttt.protocol.LeaderboardRow;
import ttt.store.scores.JsonRepository;

class RankingsTest {
  @TempDir Path folder;
  private Cli ttt;

  @BeforeEach
  void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Ann Ben Cy").ok();
  }

  private double rating(String name) {
    return ttt.run("stats --json " + name).json().path("rating").asDouble();
  }

  @Test
  void aTableByRatingShowsItAndItsDeviation() {
    ttt.beat("Ann", "Ben");
    assertThat(ttt.run("leaderboard --by rating --top 1 --json").ok())
        .endsWith("\"games\":1,\"points\":1,\"rating\":1662.31,\"deviation\":290.32}]\n");
  }

  @Test
  void voidingAGameCorrectsTheRatings() {
    String mistake = ttt.beat("Ben", "Ann");
    ttt.beat("Ann", "Ben");
    ttt.run("void --yes " + mistake).ok();
    assertThat(rating("Ann")).isEqualTo(1662.31);
  }

  @Test
  void aResetStartsOneRatingAfreshAndLeavesTheOpponents() {
    ttt.beat("Ann", "Ben");
    ttt.beat("Ann", "Ben");
    double ben = rating("Ben");
    ttt.run("reset --yes Ann").ok();
    assertThat(List.of(rating("Ann"), rating("Ben"))).containsExactly(1500.0, ben);
  }

  @Test
  void aRangeOfDaysTakesNoNoticeOfResets() {
    ttt.beat("Cy", "Ben");
    ttt.run("reset --yes").ok();
    assertThat(ttt.run("leaderboard --json --since 2020-01-01").json().findValuesAsText("wins"))
        .containsExactly("1", "0", "0");
    assertThat(ttt.run("leaderboard --json --until 2020-01-01").json().findValuesAsText("games"))
        .containsOnly("0");
  }

  @Test
  void theStoredOrderIsTheDefault() {
    ttt.run("config --rank-by POINTS").ok();
    assertThat(ttt.run("leaderboard").ok()).contains("Points");
    assertThat(ttt.run("leaderboard --by win-rate").ok()).contains("Win %");
  }

  @Test
  void onlyAListThatIsCutByDefaultSaysHowManyMoreThereAre() {
    ttt.run("add-player a b c d e f g h i").ok();
    assertThat(ttt.run("leaderboard").err()).startsWith("2 more players");
    assertThat(ttt.run("leaderboard --top 10").err()).isEmpty();
  }

  @Test
  void theSheetHasTheRowsOfTheJson() {
    ttt.run("play Ann Ben --moves " + Cli.DRAWN).ok();
    assertThat(ttt.run("leaderboard --csv --top 1").ok())
        .isEqualTo(
            "\ufeffrank,name,wins,draws,losses,winPercentage,games,points\n1,Ann,0,1,0,0.00,1,0.5\n");
  }

  @Test
  void statisticsSplitARecordBySideAndOpponent() {
    ttt.beat("Cy", "Ann");
    ttt.beat("Ann", "Ben");
    ttt.beat("Ann", "computer:easy");
    ttt.beat("Ann", "Ben");
    assertThat(ttt.run("stats ann --json").ok())
        .contains(
            "{\"name\":\"Ann\",\"wins\":2,\"draws\":0,\"losses\":1,",
            "\"asX\":{\"wins\":2,\"draws\":0,\"losses\":0},\"asO\":{\"wins\":0,\"draws\":0,\"losses\":1}",
            "\"streak\":{\"result\":\"win\",\"games\":2}");
    assertThat(ttt.run("stats Ann --json").json().path("opponents").findValuesAsText("name"))
        .containsExactly("Ben", "Cy", "computer:easy");
  }

  @Test
  void aKeptRankingFollowsHistoryAsAFreshOneWould() {
    var repository = new JsonRepository(folder, Clock.systemUTC(), warning -> {});
    var kept = new Rankings(repository);
    var random = new SplittableRandom(1);
    List<String> names = new ArrayList<>(List.of("Ann", "Ben", "Cy"));
    List<String> games = new ArrayList<>();
    for (int step = 0; step < 40; step++) {
      Collections.rotate(names, random.nextInt(3));
      switch (random.nextInt(games.isEmpty() ? 3 : 6)) {
        case 3 -> ttt.run("reset --yes " + names.get(0)).ok();
        case 5 ->
            ttt.run("record --drawn --date 2020-03-0" + random.nextInt(1, 9) + " Ann Cy").ok();
        case 4 -> ttt.run("void --yes " + games.remove(random.nextInt(games.size()))).ok();
        default -> games.add(ttt.beat(names.get(0), names.get(1)));
      }
      assertThat(
              Json.write(LeaderboardRow.of(kept.leaderboard(RankBy.RATING, DateRange.ALWAYS, 9, 0)))
                  + "\n")
          .isEqualTo(ttt.run("leaderboard --by rating --json").ok());
    }
  }

  @Test
  void aLateResultIsRatedAsOfItsDay() {
    ttt.beat("Ann", "Ben");
    ttt.run("record Ann Ben --winner Ben --date 2020-03-01").ok();
    assertThat(ttt.run("stats Ann --json").json().path("ratings").get(1).asDouble())
        .isLessThan(1500);
  }

  @Test
  void ratingsStartAfreshInARangeOfDays() {
    ttt.run("record Ann Ben --winner Ben --date 2020-03-01").ok();
    ttt.beat("Ann", "Ben");
    assertThat(ttt.run("stats Ann --json --since 2021-01-01").ok())
        .contains("\"wins\":1,\"draws\":0,\"losses\":0,", "\"rating\":1662.31");
  }

  @Test
  void aWinWithAHintIsMarked() {
    ttt.run(
            "record --csv -",
            "x,o,result,assisted\nAnn,Ben,X,true\nAnn,Ben,X,false\nAnn,Ben,O,true")
        .ok();
    assertThat(ttt.run("stats Ann --json").json().findValuesAsText("assistedWins"))
        .containsExactly("1", "1");
  }

  @Test
  void opponentsHaveTheirPresentNamesAndLevelsComeInOrder() {
    List.of("computer:hard", "Ben", "computer:easy")
        .forEach(name -> ttt.run("record --drawn Ann " + name).ok());
    ttt.run("rename-player Ben Bo").ok();
    assertThat(ttt.run("stats Ann --json").json().path("opponents").findValuesAsText("name"))
        .containsExactly("Bo", "computer:easy", "computer:hard");
  }

  @Test
  void aPlayersPlaceIsTheirRankInTheTable() {
    ttt.beat("Ann", "Ben");
    ttt.beat("Ann", "Cy");
    var repository = new JsonRepository(folder, Clock.systemUTC(), warning -> {});
    Player cy = repository.roster().require("Cy");
    assertThat(
            new Rankings(repository).placeOf(cy, RankBy.POINTS, DateRange.ALWAYS).map(Ranked::rank))
        .contains(2);
  }

  @Test
  void aHistoryThatIsReadInPartsLosesNoGame() {
    ttt.run("record --csv -", "x,o,result\n" + "Ann,Ben,X\n".repeat(30_000) + "Ann,Ben,draw").ok();
    assertThat(ttt.run("leaderboard --json --top 1 --since 2020-01-01").ok())
        .contains("\"games\":30001,\"points\":30000.5");
  }
}
