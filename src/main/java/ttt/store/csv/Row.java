package ttt.store.csv;

import java.util.ArrayList;
import java.util.List;

/** A row of a sheet, with its cells trimmed. */
record Row(int line, List<String> cells) {
  static final int NO_COLUMN = -1;

  /** Empty if the row has no such column. */
  String cell(int column) {
    return column != NO_COLUMN && column < cells.size() ? cells.get(column) : "";
  }

  boolean hasTextFrom(int column) {
    for (int i = column; i < cells.size(); i++) {
      if (!cells.get(i).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a cell is one of these headings. */
  boolean has(List<String> headings) {
    return !columns(headings).isEmpty();
  }

  /** Where the first of these headings that the row has stands. */
  List<Integer> columns(List<String> headings) {
    List<Integer> columns = new ArrayList<>();
    for (int choice = 0; choice < headings.size() && columns.isEmpty(); choice++) {
      for (int i = 0; i < cells.size(); i++) {
        if (Headings.key(cells.get(i)).equals(Headings.key(headings.get(choice)))) {
          columns.add(i);
        }
      }
    }
    return columns;
  }
}
