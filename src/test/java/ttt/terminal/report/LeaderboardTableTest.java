package ttt.terminal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import ttt.club.Score;
import ttt.club.roster.Player;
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
    return Printed.lines(terminals, console -> LeaderboardTable.print(List.of(ranking), console));
  }
}
