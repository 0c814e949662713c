package ttt.store.csv;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;

/** Writes CSV that a spreadsheet program opens with its accents, and runs no part of. */
public final class CsvWriter {
  /** Excel takes a file without it for its own code page. */
  private static final String BYTE_ORDER_MARK = "\ufeff";

  private final Consumer<String> out;
  private final StringWriter line = new StringWriter();
  private final CsvGenerator generator;

  public CsvWriter(Consumer<String> out, List<String> headings) {
    this.out = out;
    try {
      generator =
          new CsvFactory()
              .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
              .createGenerator(line);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    generator.setSchema(CsvSchema.emptySchema());
    out.accept(BYTE_ORDER_MARK);
    row(headings);
  }

  public void row(List<?> cells) {
    try {
      generator.writeStartArray();
      for (Object cell : cells) {
        String text = cell instanceof String typed ? Formulas.escape(typed) : cell.toString();
        // Where semicolons separate the columns, one in an unquoted name would start a new cell.
        generator.configure(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS, text.contains(";"));
        generator.writeString(text);
      }
      generator.writeEndArray();
      generator.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.accept(line.toString());
    line.getBuffer().setLength(0);
  }
}
