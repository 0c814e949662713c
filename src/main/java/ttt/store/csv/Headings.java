package ttt.store.csv;

import java.util.List;
import java.util.stream.Stream;
import ttt.game.UserText;

/** The headings that stand over people's names. */
public final class Headings {
  static final List<String> NAME =
      List.of("name", "full name", "player name", "student name", "pupil name");
  static final List<String> FIRST_NAME = List.of("first name", "given name", "forename");
  static final List<String> SURNAME = List.of("surname", "last name", "family name");

  /** These may also be the title of a sheet. */
  static final List<String> PEOPLE =
      List.of("names", "player", "players", "student", "students", "pupil", "pupils");

  private Headings() {}

  public static boolean isForNames(String cell) {
    return Stream.of(NAME, FIRST_NAME, SURNAME, PEOPLE)
        .flatMap(List::stream)
        .anyMatch(heading -> key(heading).equals(key(cell)));
  }

  /** The same text whatever a heading's letter case, spaces and punctuation. */
  static String key(String heading) {
    var key = new StringBuilder();
    for (char c : UserText.fold(heading).toCharArray()) {
      if ("-_ \":\n".indexOf(c) < 0) {
        key.append(c);
      }
    }
    return key.toString();
  }
}
