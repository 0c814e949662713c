package ttt.club;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * When something was entered.
 *
 * @param at the time by the clock, which can be wrong
 * @param sequence the time in microseconds, raised above that of everything entered before
 */
public record Stamp(Instant at, long sequence) {
  public static final Stamp NEVER = new Stamp(Instant.EPOCH, Long.MIN_VALUE);
  public static final int TICKS_PER_MILLISECOND = 1_000;

  /** The stamp for what is entered now, after something with the sequence number {@code latest}. */
  public static Stamp after(long latest, Instant now) {
    long millis = now.toEpochMilli();
    return new Stamp(
        Instant.ofEpochMilli(millis), Math.max(latest + 1, millis * TICKS_PER_MILLISECOND));
  }

  /** In the local time zone. */
  public LocalDate day() {
    return LocalDate.ofInstant(at, ZoneId.systemDefault());
  }
}
