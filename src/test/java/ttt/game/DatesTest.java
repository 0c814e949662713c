package ttt.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-03-25",
        "2027/3/25",
        "25.3.2027",
        "25. 3. 2027",
        "25/03/2027",
        "3/25/27",
        "25-03-2027",
        "25 March 2027",
        "25-Mar-27",
        "March 25th, 2027",
        "Thursday, 25 March 2027",
        "20270325",
        " ２０２７-03-25 "
      })
  void readsEverySpellingOfADay(String typed) {
    assertThat(Dates.parse(typed, null)).hasToString("2027-03-25");
  }

  @ParameterizedTest
  @CsvSource({
    "2027-03-01 14:05, 2027-03-01T14:05",
    "1 March 2027 12:05 AM, 2027-03-01T00:05",
    "3/25/2027 2:05:09\u202fPM, 2027-03-25T14:05:09",
    "1 Mar 2027 at 2pm, 2027-03-01T14:00",
    "2027-03-01T14:05:09.25Z, 2027-03-01T14:05:09.250Z",
    "2027-03-01 14:05:09 -0500, 2027-03-01T14:05:09-05:00",
    "3.4.2027, 2027-04-03",
    "04/04/2027, 2027-04-04"
  })
  void keepsAsMuchAsWasGiven(String typed, String meant) {
    assertThat(Dates.parse(typed, null)).hasToString(meant);
  }

  @ParameterizedTest
  @CsvSource({
    "03/04/2027, ambiguous",
    "2027-02-29, no such day",
    "2027-03-01 25:00, no such day or time",
    "46447, day number",
    "27-03-01, not a date",
    "1 March, not a date",
    "1 Ju 2027, not a date"
  })
  void refusesWithTheCause(String typed, String cause) {
    assertThatThrownBy(() -> Dates.day(typed))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(cause);
  }

  @Property
  void aKnownOrderReadsEveryDayBack(
      @ForAll @IntRange(max = 40_000) int epochDay, @ForAll Dates.Order order) {
    LocalDate day = LocalDate.ofEpochDay(epochDay);
    String typed =
        day.format(
            DateTimeFormatter.ofPattern(
                order == Dates.Order.DAY_FIRST ? "d/M/uuuu" : "M/d/uuuu", Locale.ROOT));
    assertThat(Dates.parse(typed, order).day()).isEqualTo(day);
    assertThat(Dates.orderOf(typed)).isEqualTo(day.getDayOfMonth() > 12 ? order : null);
  }
}
