package ttt.cli.menu;

import java.util.ArrayList;
import java.util.List;
import ttt.terminal.TextWidth;

/** Sets short lines side by side, so that a long list takes few rows. */
final class Columns {
  private static final int GAP = 2;

  private Columns() {}

  /** The entries in as many columns as fit, to be read down and then across. */
  static List<String> ofEntries(List<String> entries, int columns) {
    int width = widest(entries);
    int rows = (entries.size() - 1) / fitting(width, columns) + 1;
    return sideBySide(split(entries, rows), width);
  }

  /** The groups in as many columns as fit, with an empty line above each row of groups. */
  static List<String> ofGroups(List<List<String>> groups, int columns) {
    int width = widest(groups.stream().flatMap(List::stream).toList());
    List<String> lines = new ArrayList<>();
    for (List<List<String>> row : split(groups, fitting(width, columns))) {
      lines.add("");
      lines.addAll(sideBySide(row, width));
    }
    return lines;
  }

  private static int widest(List<String> entries) {
    return entries.stream().mapToInt(TextWidth::of).max().orElse(0);
  }

  private static int fitting(int width, int columns) {
    return Math.max(1, (columns + GAP) / (width + GAP));
  }

  private static <T> List<List<T>> split(List<T> all, int length) {
    List<List<T>> parts = new ArrayList<>();
    for (int start = 0; start < all.size(); start += length) {
      parts.add(all.subList(start, Math.min(start + length, all.size())));
    }
    return parts;
  }

  private static List<String> sideBySide(List<List<String>> blocks, int width) {
    int rows = blocks.stream().mapToInt(List::size).max().orElse(0);
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      var line = new StringBuilder();
      for (List<String> block : blocks) {
        line.append(TextWidth.pad(row < block.size() ? block.get(row) : "", width + GAP));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }
}
