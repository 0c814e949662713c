package ttt.game;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A date with as much of a time as someone gave.
 *
 * @param offset null for the local time zone
 */
public record GivenDate(LocalDate day, @Nullable LocalTime time, @Nullable ZoneOffset offset) {
  public LocalDate localDay() {
    return offset == null ? day : LocalDate.ofInstant(instant(), ZoneId.systemDefault());
  }

  /** As {@link #instant()}, but today with no time stands for {@code now}. */
  public Instant instant(Instant now) {
    boolean isToday = time == null && day.equals(LocalDate.ofInstant(now, ZoneId.systemDefault()));
    return isToday ? now : instant();
  }

  /** A day with no time stands for its noon. */
  public Instant instant() {
    return day.atTime(time == null ? LocalTime.NOON : time)
        .atZone(offset == null ? ZoneId.systemDefault() : offset)
        .toInstant();
  }

  /** In ISO 8601, and so the same for every spelling. */
  @Override
  public String toString() {
    return day + (time == null ? "" : "T" + time) + (offset == null ? "" : offset.toString());
  }
}
