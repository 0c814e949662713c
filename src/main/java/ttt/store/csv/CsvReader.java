package ttt.store.csv;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.club.reports.CellException;
import ttt.game.UserText;

/** Reads the rows that hold something, each with the line that it starts on. */
final class CsvReader {
  /** Room for the moves of the longest game. */
  static final int MAX_CELL_LENGTH = 4_096;

  /** As many as a spreadsheet has. */
  static final int MAX_COLUMNS = 16_384;

  private final CsvParser parser;
  private int line = 1;

  CsvReader(String text, char separator) {
    try {
      parser =
          new CsvFactory()
              .enable(CsvParser.Feature.TRIM_SPACES)
              .createParser(new StringReader(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
  }

  /** Null at the end. */
  @Nullable Row next() {
    for (int start = line; ; start = ++line) {
      List<String> cells = new ArrayList<>();
      try {
        if (parser.nextToken() == null) {
          return null;
        }
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
          add(parser.getText(), cells, start);
        }
      } catch (StreamConstraintsException e) {
        throw tooLong(start, cells);
      } catch (IOException e) {
        throw refusal(
            start,
            cells,
            "A quotation mark is not closed, or text follows it. Inside quotes, write \" as \"\".");
      }
      var row = new Row(start, cells);
      if (row.hasTextFrom(0)) {
        line++;
        return row;
      }
    }
  }

  private void add(String cell, List<String> cells, int start) {
    if (cell.length() > MAX_CELL_LENGTH) {
      throw tooLong(start, cells);
    }
    if (cells.size() == MAX_COLUMNS) {
      throw refusal(start, cells, "A row holds at most " + MAX_COLUMNS + " cells.");
    }
    for (int at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) {
      line++;
    }
    cells.add(Formulas.unescape(UserText.trim(cell)));
  }

  private static CellException tooLong(int line, List<String> before) {
    return refusal(line, before, "A cell holds at most " + MAX_CELL_LENGTH + " characters.");
  }

  private static CellException refusal(int line, List<String> before, String cause) {
    return new CellException(line, String.valueOf(before.size() + 1), cause);
  }
}
