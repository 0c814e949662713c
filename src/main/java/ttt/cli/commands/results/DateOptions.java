package ttt.cli.commands.results;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ttt.club.history.DateRange;

/** The options that pick a range of days. */
final class DateOptions {
  @Option(
      names = "--since",
      paramLabel = "DATE",
      description = "Only games from this day on, such as 2027-03-01.")
  @Nullable String since;

  @Option(
      names = "--until",
      paramLabel = "DATE",
      description = "Only games up to the end of this day.")
  @Nullable String until;

  DateRange range() {
    return DateRange.parse(since, until);
  }
}
