package ttt.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;

/** Lays a document out for people: a line for each top-level key and for each entry of a list. */
final class RowPrinter {
  private RowPrinter() {}

  static DefaultPrettyPrinter create() {
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    var lines = new DefaultIndenter("  ", "\n");
    return new DefaultPrettyPrinter(separators)
        .withArrayIndenter(lines)
        .withObjectIndenter(
            new DefaultPrettyPrinter.Indenter() {
              @Override
              public void writeIndentation(JsonGenerator generator, int level) throws IOException {
                if (generator.getOutputContext().getParent().inRoot()) {
                  lines.writeIndentation(generator, level);
                } else {
                  generator.writeRaw(' ');
                }
              }

              @Override
              public boolean isInline() {
                return false;
              }
            });
  }
}
