package ttt.game;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;

/** Reads dates as people type them. */
public final class Dates {
  private Dates() {}

  /** The local day that an option names, or a {@link UsageException} with the cause. */
  public static LocalDate day(String typed) {
    try {
      return LocalDate.parse(UserText.fold(typed));
    } catch (DateTimeParseException e) {
      throw new UsageException(
          UserText.quote(typed) + " is not a date. Write one such as 2027-03-01.");
    }
  }
}
