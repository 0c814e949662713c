package ttt.terminal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import ttt.club.Score;
import ttt.club.roster.Player;
import ttt.game.UserText;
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
    List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
    for (Player player : ranking) {
      Score score = player.score();
      rows.add(
          List.of(
              String.valueOf(rows.size()),
              player.name(),
              String.valueOf(score.wins()),
              String.valueOf(score.draws()),
              String.valueOf(score.losses()),
              score.winPercentage().toPlainString()));
    }
    int[] widths = new int[HEADINGS.size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }
    for (int i = 0; i < rows.size(); i++) {
      String text = align(rows.get(i), widths);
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

  private static String align(List<String> row, int[] widths) {
    var line = new StringJoiner("  ");
    for (int column = 0; column < widths.length; column++) {
      String padding = " ".repeat(widths[column] - width(row.get(column)));
      line.add(column == NAME_COLUMN ? row.get(column) + padding : padding + row.get(column));
    }
    return line.toString();
  }

  private static int width(String text) {
    return UserText.isAscii(text) ? text.length() : new AttributedString(text).columnLength();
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
