package ttt.game;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates as people type them, and as spreadsheets save them. */
public final class Dates {
  private static final int LONGEST = 64;
  private static final int CENTURY = 2000;

  private static final Pattern TIME =
      Pattern.compile(
          "(?:t|,? (?:at )?)(?<hour>\\d\\d?)(?=:| ?[ap]m)"
              + "(?::(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?)?"
              + " ?(?<half>[ap]m)? ?(?<utc>z|utc|gmt)?(?<offset>[+-]\\d\\d(?::?\\d\\d)?)?$");
  private static final Pattern WEEKDAY =
      Pattern.compile("(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* ");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})[-/. ]+(\\d\\d?|[a-z]+)[-/. ]+(\\d\\d?)\\.?");
  private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)");
  private static final Pattern DAY_AND_NAME =
      Pattern.compile("(\\d\\d?)(?:st|nd|rd|th)?[-/. ]*(?:of )?([a-z]+)[-/., ]*(\\d{4}|\\d\\d)");
  private static final Pattern NAME_AND_DAY =
      Pattern.compile("([a-z]+)[-/. ]*(\\d\\d?)(?:st|nd|rd|th)?[-/., ]+(\\d{4}|\\d\\d)");

  /** With hyphens the year must be in full, since 27-03-01 may begin with it. */
  private static final Pattern NUMBERS =
      Pattern.compile("(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4}|(?<![- ])\\d\\d)");

  /** Which of the numbers in a date such as 03/04/2027 comes first. */
  public enum Order {
    DAY_FIRST,
    MONTH_FIRST
  }

  private final String typed;
  private final @Nullable Order order;
  private @Nullable Order shown;

  private Dates(String typed, @Nullable Order order) {
    this.typed = typed;
    this.order = order;
  }

  /** The local day that an option names, or a {@link UsageException} with the cause. */
  public static LocalDate day(String typed) {
    return parse(typed, null).localDay();
  }

  /**
   * Reads a date, with or without a time.
   *
   * @param order settles a date that can be read both ways
   * @throws UsageException with the cause
   */
  public static GivenDate parse(String typed, @Nullable Order order) {
    return new Dates(typed, order).read();
  }

  /** The order that a date gives away, as 25/03/2027 does; null if it fits both, or is no date. */
  public static @Nullable Order orderOf(String typed) {
    var date = new Dates(typed, Order.DAY_FIRST);
    try {
      date.read();
      return date.shown;
    } catch (UsageException e) {
      return null;
    }
  }

  private GivenDate read() {
    String text = UserText.fold(typed);
    if (text.length() > LONGEST) {
      throw notADate();
    }
    text = text.contains("  ") ? text.replaceAll(" +", " ") : text;
    Matcher weekday = WEEKDAY.matcher(text);
    text = weekday.lookingAt() ? text.substring(weekday.end()) : text;
    Matcher time = TIME.matcher(text);
    try {
      return time.find()
          ? new GivenDate(date(text.substring(0, time.start())), time(time), offset(time))
          : new GivenDate(date(text), null, null);
    } catch (DateTimeException e) {
      throw refusal("is not a date: there is no such day or time.");
    }
  }

  private LocalDate date(String text) {
    Matcher date = YEAR_FIRST.matcher(text);
    if (date.matches() || date.usePattern(COMPACT).matches()) {
      return date(date.group(1), date.group(2), date.group(3));
    }
    if (date.usePattern(NUMBERS).matches()) {
      return isDayFirst(number(date.group(1)), number(date.group(3)), date.group(2))
          ? date(date.group(4), date.group(3), date.group(1))
          : date(date.group(4), date.group(1), date.group(3));
    }
    if (date.usePattern(DAY_AND_NAME).matches()) {
      return date(date.group(3), date.group(2), date.group(1));
    }
    if (date.usePattern(NAME_AND_DAY).matches()) {
      return date(date.group(3), date.group(1), date.group(2));
    }
    throw text.matches("\\d{5}([.,]\\d+)?")
        ? refusal("looks like a spreadsheet's day number. Format it as a date, such as 2027-03-01.")
        : notADate();
  }

  private LocalDate date(String year, String month, String day) {
    return LocalDate.of(
        number(year) + (year.length() == 2 ? CENTURY : 0), month(month), number(day));
  }

  private boolean isDayFirst(int first, int second, String separator) {
    int months = Month.DECEMBER.getValue();
    if (first > months || second > months) {
      shown = first > months ? Order.DAY_FIRST : Order.MONTH_FIRST;
      return shown == Order.DAY_FIRST;
    }
    // Where dates are written with dots, the day comes first.
    if (order == null && first != second && !separator.equals(".")) {
      throw refusal(
          "is ambiguous: the day or the month may come first. Write it as year-month-day, such as"
              + " 2027-03-01.");
    }
    return order != Order.MONTH_FIRST;
  }

  private Month month(String text) {
    if (Character.isDigit(text.charAt(0))) {
      return Month.of(number(text));
    }
    for (Month month : Month.values()) {
      if (text.length() >= 3 && month.name().startsWith(text.toUpperCase(Locale.ROOT))) {
        return month;
      }
    }
    throw notADate();
  }

  private static LocalTime time(Matcher time) {
    int hour = number(time.group("hour"));
    String half = time.group("half");
    if (half != null && hour <= 12) {
      hour = hour % 12 + (half.equals("pm") ? 12 : 0);
    }
    String fraction = time.group("fraction");
    return LocalTime.of(
        hour,
        number(time.group("minute")),
        number(time.group("second")),
        fraction == null ? 0 : number(fraction + "0".repeat(9 - fraction.length())));
  }

  private static @Nullable ZoneOffset offset(Matcher time) {
    String offset = time.group("offset");
    if (offset != null) {
      return ZoneOffset.of(offset);
    }
    return time.group("utc") == null ? null : ZoneOffset.UTC;
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  private UsageException notADate() {
    return refusal("is not a date. Write one such as 2027-03-01.");
  }

  private UsageException refusal(String cause) {
    return new UsageException(UserText.quote(typed) + " " + cause);
  }
}
