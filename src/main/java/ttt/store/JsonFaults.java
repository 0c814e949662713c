package ttt.store;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.io.CharConversionException;
import java.util.Collection;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** Puts Jackson's errors into the words of someone who edited a file. */
public final class JsonFaults {
  private JsonFaults() {}

  /** Such as {@code , line 4, column 9 (player 2, "wins")}; empty if the fault has no place. */
  public static String place(Exception fault) {
    var place = new StringBuilder();
    if (fault instanceof JsonProcessingException json
        && json.getLocation() != null
        && json.getLocation().getLineNr() > 0) {
      place
          .append(", line ")
          .append(json.getLocation().getLineNr())
          .append(", column ")
          .append(json.getLocation().getColumnNr());
    }
    if (fault instanceof JsonMappingException mapping) {
      var path = new StringJoiner(", ", " (", ")").setEmptyValue("");
      mapping.getPath().stream()
          .skip(mapping.getPath().size() > 1 ? 1 : 0)
          .forEach(
              step ->
                  path.add(
                      step.getFieldName() == null
                          ? "player " + (step.getIndex() + 1)
                          : UserText.quote(step.getFieldName())));
      place.append(path);
    }
    return place.toString();
  }

  public static String cause(Throwable fault) {
    if (fault instanceof JsonProcessingException && fault.getCause() != null) {
      return cause(fault.getCause());
    }
    if (fault instanceof UnrecognizedPropertyException unknown) {
      String known =
          unknown.getKnownPropertyIds().stream()
              .map(String::valueOf)
              .sorted()
              .collect(Collectors.joining(", "));
      return "The key "
          + UserText.quote(unknown.getPropertyName())
          + " is unknown; the keys here are "
          + known
          + ".";
    }
    if (fault instanceof MismatchedInputException mismatch) {
      return isPastFirstValue(mismatch)
          ? "More follows the closing brace."
          : "Expected " + expected(mismatch.getTargetType()) + ".";
    }
    if (fault instanceof JsonEOFException) {
      return "The text ends too soon.";
    }
    if (fault instanceof InputCoercionException) {
      return "The number is out of range.";
    }
    if (fault instanceof StreamConstraintsException) {
      return "A value is too long, or nested too deeply.";
    }
    if (fault instanceof CharConversionException) {
      return "This is not UTF-8 text. Save it as UTF-8.";
    }
    // Jackson has one type for bad syntax and bad bytes, and its messages are for programmers.
    if (fault instanceof JsonProcessingException) {
      return "This is not valid JSON. Check the commas and brackets, use straight quotes, and save it as UTF-8.";
    }
    return UserText.printable(String.valueOf(fault.getMessage()));
  }

  /** A fault at the parser's place, whose cause {@link #cause} gives in these words. */
  public static JsonParseException at(JsonParser parser, String cause) {
    return new JsonParseException(parser, cause, new RefusedException(cause));
  }

  private static boolean isPastFirstValue(MismatchedInputException fault) {
    if (!(fault.getProcessor() instanceof JsonParser parser)) {
      return false;
    }
    JsonStreamContext context = parser.getParsingContext();
    while (!context.inRoot()) {
      context = context.getParent();
    }
    return context.getEntryCount() > 1;
  }

  private static String expected(@Nullable Class<?> type) {
    if (type == String.class) {
      return "text in quotes";
    }
    if (type != null && (type.isPrimitive() || Number.class.isAssignableFrom(type))) {
      return "a whole number";
    }
    return type != null && Collection.class.isAssignableFrom(type)
        ? "a list in [ ]"
        : "an object in { }";
  }
}
