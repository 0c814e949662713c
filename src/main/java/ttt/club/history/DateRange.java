package ttt.club.history;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import ttt.game.Dates;
import ttt.game.UsageException;

/** From the start of one local day up to the end of another. Either may be left open. */
public record DateRange(Instant start, Instant end) {
  public static final DateRange ALWAYS = new DateRange(Instant.MIN, Instant.MAX);

  public static DateRange of(@Nullable LocalDate since, @Nullable LocalDate until) {
    if (since != null && until != null && since.isAfter(until)) {
      throw new UsageException(
          "The range starts on " + since + ", after its end on " + until + ".");
    }
    return new DateRange(
        since == null ? Instant.MIN : startOf(since),
        until == null ? Instant.MAX : startOf(until.plusDays(1)));
  }

  /** The range between two days as people type them. */
  public static DateRange parse(@Nullable String since, @Nullable String until) {
    return since == null && until == null
        ? ALWAYS
        : of(since == null ? null : Dates.day(since), until == null ? null : Dates.day(until));
  }

  public boolean isAlways() {
    return start.equals(Instant.MIN) && end.equals(Instant.MAX);
  }

  public boolean contains(Instant time) {
    return !time.isBefore(start) && time.isBefore(end);
  }

  private static Instant startOf(LocalDate day) {
    return day.atStartOfDay(ZoneId.systemDefault()).toInstant();
  }
}
