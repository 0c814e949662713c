package ttt.store.csv;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ttt.game.Dates;
import ttt.game.GivenDate;

/** Reads a column of dates, in which one such as 25/03/2027 settles those such as 03/04/2027. */
final class DateColumn {
  private static final Pattern YEAR = Pattern.compile("\\d{4}");

  private final Sheet sheet;
  private final int column;
  private final Map<String, GivenDate> parsed = new HashMap<>();
  private @Nullable Set<Dates.Order> shown;

  DateColumn(Sheet sheet, int column) {
    this.sheet = sheet;
    this.column = column;
  }

  GivenDate parse(String cell) {
    return parsed.computeIfAbsent(
        cell, text -> Dates.parse(text, startsWithYear(text) ? null : order()));
  }

  /** Such a date needs no look at the rest of the column. */
  private static boolean startsWithYear(String cell) {
    return YEAR.matcher(cell).lookingAt();
  }

  /** Null if the dates show neither order, or both. */
  private Dates.@Nullable Order order() {
    if (shown == null) {
      Set<String> cells = new HashSet<>();
      sheet.forEachRow(row -> cells.add(row.cell(column)));
      shown =
          cells.stream().map(Dates::orderOf).filter(Objects::nonNull).collect(Collectors.toSet());
    }
    return shown.size() == 1 ? shown.iterator().next() : null;
  }
}
