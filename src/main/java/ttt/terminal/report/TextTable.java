package ttt.terminal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import ttt.club.Score;
import ttt.terminal.Console;
import ttt.terminal.TextWidth;

/** Columns that stay aligned, whatever the width of a name's characters. */
final class TextTable {

  private final List<List<String>> rows = new ArrayList<>();
  private final int nameColumn;

  /** The column of names is set to the left, and the others to the right. */
  TextTable(List<String> headings, int nameColumn) {
    this.nameColumn = nameColumn;
    rows.add(headings);
  }

  void add(List<?> cells) {
    List<String> row = new ArrayList<>(cells.size());
    for (Object cell : cells) {
      row.add(cell.toString());
    }
    rows.add(row);
  }

  /** The headings, then each row. */
  List<String> lines() {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], TextWidth.of(row.get(column)));
      }
    }
    List<String> lines = new ArrayList<>(rows.size());
    for (List<String> row : rows) {
      var line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - TextWidth.of(row.get(column)));
        line.add(column == nameColumn ? row.get(column) + padding : padding + row.get(column));
      }
      lines.add(line.toString());
    }
    return lines;
  }

  void print(Console console) {
    List<String> lines = lines();
    console.print(List.of(new AttributedString(lines.get(0), AttributedStyle.BOLD)));
    lines.subList(1, lines.size()).forEach(console::print);
  }

  /** On a terminal each row ends in a bar of its score, if that fits in the usual width. */
  void print(List<Score> scores, Console console) {
    List<String> lines = lines();
    if (!console.canDraw()
        || TextWidth.of(lines.get(0)) + 2 + ScoreBar.WIDTH >= Console.USUAL_COLUMNS) {
      lines.forEach(console::print);
      return;
    }
    for (int i = 0; i < lines.size(); i++) {
      console.print(
          List.of(
              new AttributedStringBuilder()
                  .append(lines.get(i), i == 0 ? AttributedStyle.BOLD : AttributedStyle.DEFAULT)
                  .append("  ")
                  .append(i == 0 ? ScoreBar.legend() : ScoreBar.of(scores.get(i - 1)))
                  .toAttributedString()));
    }
  }
}
