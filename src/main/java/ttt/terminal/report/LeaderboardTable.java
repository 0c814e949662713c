package ttt.terminal.report;

import java.util.List;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import ttt.club.Score;
import ttt.club.roster.Player;
import ttt.terminal.Console;
import ttt.terminal.Palette;

/**
 * The leaderboard as a table whose columns stay aligned, whatever the width of a name's characters.
 */
public final class LeaderboardTable {
  private static final List<String> HEADINGS =
      List.of("#", "Name", "Wins", "Draws", "Losses", "Win %");
  private static final int NAME_COLUMN = 1;
  private static final int BAR_WIDTH = 20;

  private LeaderboardTable() {}

  /** On a terminal each row ends in a bar of its wins, draws and losses. */
  public static void print(List<Player> ranking, Console console) {
    var table = new TextTable(HEADINGS, NAME_COLUMN);
    for (int i = 0; i < ranking.size(); i++) {
      Score score = ranking.get(i).score();
      table.add(
          List.of(
              i + 1,
              ranking.get(i).name(),
              score.wins(),
              score.draws(),
              score.losses(),
              score.winPercentage()));
    }
    List<String> lines = table.lines();
    for (int i = 0; i < lines.size(); i++) {
      String text = lines.get(i);
      if (console.canDraw()) {
        AttributedStringBuilder line =
            new AttributedStringBuilder()
                .append(text, i == 0 ? AttributedStyle.BOLD : AttributedStyle.DEFAULT)
                .append("  ");
        console.print(
            List.of(
                (i == 0 ? legend(line) : bar(line, ranking.get(i - 1).score()))
                    .toAttributedString()));
      } else {
        console.print(text);
      }
    }
  }

  private static AttributedStringBuilder legend(AttributedStringBuilder line) {
    return line.append("█ won ", Palette.WIN)
        .append("▒ drawn ", Palette.DRAW)
        .append("░ lost", Palette.LOSS);
  }

  private static AttributedStringBuilder bar(AttributedStringBuilder line, Score score) {
    if (score.games() == 0) {
      return line;
    }
    int wins = (int) Math.round((double) BAR_WIDTH * score.wins() / score.games());
    int notLost =
        (int) Math.round((double) BAR_WIDTH * (score.wins() + score.draws()) / score.games());
    return line.append("█".repeat(wins), Palette.WIN)
        .append("▒".repeat(notLost - wins), Palette.DRAW)
        .append("░".repeat(BAR_WIDTH - notLost), Palette.LOSS);
  }
}
