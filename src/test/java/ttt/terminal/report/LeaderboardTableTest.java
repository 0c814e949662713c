package ttt.terminal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import ttt.club.Score;
import ttt.club.ranking.Leaderboard;
import ttt.club.ranking.Standing;
import ttt.club.roster.Player;
import ttt.club.roster.RankBy;
import ttt.terminal.Terminals;

class LeaderboardTableTest {
  private static final Terminals TERMINAL = new Terminals(true, true, true);
  private static final Player ANN = new Player("Ann").with(new Score(2, 1, 1));

  @Test
  void namesAlignLeftAndNumbersRight() {
    assertThat(table(Terminals.NONE, ANN, new Player("Roberta")))
        .containsExactly(
            "#  Name     Wins  Draws  Losses  Win %",
            "1  Ann         2      1       1  50.00", "2  Roberta     0      0       0   0.00");
  }

  @Test
  void aWideCharacterTakesTwoColumns() {
    assertThat(table(Terminals.NONE, new Player("王小明")))
        .first()
        .asString()
        .startsWith("#  Name    Wins");
  }

  @Test
  void aTerminalGetsABarInProportion() {
    assertThat(table(TERMINAL, ANN)).last().asString().endsWith("  ██████████▒▒▒▒▒░░░░░");
  }

  @Test
  void aPlayerWithNoGamesHasNoBar() {
    assertThat(table(TERMINAL, new Player("Bob"))).last().asString().doesNotContain("█", "▒", "░");
  }

  private static List<String> table(Terminals terminals, Player... ranking) {
    List<Standing> players =
        Stream.of(ranking)
            .map(player -> new Standing(player.name(), player.score(), null))
            .toList();
    return Printed.lines(
        terminals,
        console -> LeaderboardTable.print(Leaderboard.of(players, RankBy.WIN_RATE, 9, 0), console));
  }
}
