package ttt.store.csv;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ttt.club.reports.CellException;
import ttt.game.RefusedException;

/** A table in CSV, whose separator is the one that makes sense of its headings. */
final class Sheet {
  static final int MAX_ROWS = 250_000;

  /** The tab is first, so that in a single column "Lee, Ann" stays one cell. */
  private static final char[] SEPARATORS = {'\t', ',', ';'};

  private static final int MAX_TITLE_ROWS = 20;

  private final String text;
  private final char separator;
  private final Row header;

  private Sheet(String text, char separator, Row header) {
    this.text = text;
    this.separator = separator;
    this.header = header;
  }

  /** The table under the first row that passes for its header. */
  static Optional<Sheet> find(String text, Predicate<Row> isHeader) {
    Sheet widest = null;
    for (char separator : SEPARATORS) {
      Row header = findHeader(new CsvReader(text, separator), isHeader);
      if (header != null && (widest == null || header.cells().size() > widest.width())) {
        widest = new Sheet(text, separator, header);
      }
    }
    return Optional.ofNullable(widest);
  }

  private static @Nullable Row findHeader(CsvReader reader, Predicate<Row> isHeader) {
    try {
      for (int i = 0; i <= MAX_TITLE_ROWS; i++) {
        Row row = reader.next();
        if (row == null || isHeader.test(row)) {
          return row;
        }
      }
      return null;
    } catch (CellException e) {
      // Quotes are out of place when the separator is the wrong one.
      return null;
    }
  }

  Row header() {
    return header;
  }

  int width() {
    return header.cells().size();
  }

  /** The column under the first of these headings that the sheet has, or {@link Row#NO_COLUMN}. */
  int column(List<String> headings) {
    List<Integer> columns = header.columns(headings);
    if (columns.size() > 1) {
      throw new CellException(
          header.line(), header.cell(columns.get(1)), "Two columns have this heading. Rename one.");
    }
    return columns.isEmpty() ? Row.NO_COLUMN : columns.get(0);
  }

  /** Visits the rows below the header, but not its repeats, which sheets joined together have. */
  void forEachRow(Consumer<Row> action) {
    var reader = new CsvReader(text, separator);
    int count = 0;
    for (Row row = reader.next(); row != null; row = reader.next()) {
      if (row.line() <= header.line() || (width() > 1 && row.cells().equals(header.cells()))) {
        continue;
      }
      if (++count > MAX_ROWS) {
        throw new RefusedException("A sheet holds at most " + MAX_ROWS + " rows. Split it.");
      }
      if (row.hasTextFrom(width())) {
        throw new CellException(
            row.line(),
            String.valueOf(width() + 1),
            "The row has more cells than line "
                + header.line()
                + ". Put quotation marks around a cell that holds the separator.");
      }
      action.accept(row);
    }
  }
}
