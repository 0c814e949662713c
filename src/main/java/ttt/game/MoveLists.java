package ttt.game;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a list into its moves, and refuses one whose numbers may not be slots. */
final class MoveLists {
  /** Up to this size {@code 5,1} is the usual way to give two slots. */
  private static final int LARGEST_SMALL_BOARD = 6;

  /**
   * A move number, a lone letter with the number after it, a square that runs into the next one, or
   * anything else up to a separator.
   */
  private static final Pattern ENTRY =
      Pattern.compile(
          "(\\d{1,9}+)[.)](?!\\d)"
              + "|[a-z][\\s,]++\\d++(?![^\\s,;_])"
              + "|[a-z]\\d++(?=[a-z]\\d)"
              + "|[^\\s,;_]+");

  private static final int NO_NUMBER = -1;

  /**
   * One move as it was typed.
   *
   * @param separator what stands before it
   * @param number its value if it is a bare number
   */
  private record Entry(String separator, String text, int number) {
    boolean isNumber() {
      return number != NO_NUMBER;
    }
  }

  private MoveLists() {}

  /** The moves, each for {@link Notation#square}, without their move numbers. */
  static List<String> split(String list, int size) {
    List<Entry> entries = entries(UserText.fold(list));
    List<String> moves = new ArrayList<>(entries.size());
    int squares = 0;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (!entry.isNumber()) {
        squares++;
      } else if (startsPair(entries, i, size)) {
        throw new RefusedException(
            UserText.quote(
                    entry.text() + entries.get(i + 1).separator() + entries.get(i + 1).text())
                + " is ambiguous: it may be one square or two slots. Use a letter for each"
                + " column, such as b2, or put only spaces between slots.");
      } else if (isBareMoveNumber(entries, i, squares)) {
        throw new RefusedException(
            UserText.quote(entry.text())
                + " is ambiguous: it may be a move number or a slot. Put a dot after each move"
                + " number, as in 1. b2 a1 2. c3, or give every move as a square.");
      }
      moves.add(entry.text());
    }
    return moves;
  }

  private static List<Entry> entries(String list) {
    List<Entry> entries = new ArrayList<>();
    Matcher entry = ENTRY.matcher(list);
    int moveNumber = 0;
    for (int end = 0; entry.find(); end = entry.end()) {
      String text = entry.group();
      if (entry.group(1) == null) {
        entries.add(new Entry(list.substring(end, entry.start()), text, number(text)));
        continue;
      }
      boolean inPlace = entries.size() == moveNumber || entries.size() == 2 * moveNumber;
      moveNumber++;
      if (!inPlace
          || Integer.parseInt(entry.group(1)) != moveNumber
          || entry.end() == list.length()) {
        throw new RefusedException(
            UserText.quote(text)
                + " is ambiguous: a slot takes no dot, and move numbers count from 1 with moves"
                + " after each, as in 1. b2 a1 2. c3.");
      }
    }
    return entries;
  }

  private static int number(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return NO_NUMBER;
      }
    }
    return Notation.number(text);
  }

  /** Whether the number at {@code i} and the next entry may be a column and a row. */
  private static boolean startsPair(List<Entry> entries, int i, int size) {
    if (i + 1 == entries.size() || !entries.get(i + 1).isNumber()) {
      return false;
    }
    if (i == 0 && isGroupedInTwos(entries)) {
      return true;
    }
    Entry second = entries.get(i + 1);
    String joint = second.separator();
    boolean standsApart =
        (i == 0 || !entries.get(i).separator().equals(joint))
            && (i + 2 == entries.size() || !entries.get(i + 2).separator().equals(joint));
    return standsApart
        && joint.strip().equals(",")
        && Math.max(entries.get(i).number(), second.number()) <= size
        && (entries.size() > 2 || size > LARGEST_SMALL_BOARD);
  }

  /** Whether all are numbers, with one separator inside each pair and others between pairs. */
  private static boolean isGroupedInTwos(List<Entry> entries) {
    String joint = kind(entries.get(1).separator());
    for (int i = 1; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (!entry.isNumber() || kind(entry.separator()).equals(joint) != (i % 2 == 1)) {
        return false;
      }
    }
    return entries.size() >= 4;
  }

  /** Spaces that only line numbers up do not make another separator. */
  private static String kind(String separator) {
    return separator.replaceAll(" +", " ");
  }

  /** Whether the number at {@code i} stands where a move number would. */
  private static boolean isBareMoveNumber(List<Entry> entries, int i, int squaresBefore) {
    int next = i + 1;
    while (next < entries.size() && !entries.get(next).isNumber()) {
      next++;
    }
    int squaresAfter = next - i - 1;
    if (squaresAfter < 1 || squaresAfter > 2) {
      return false;
    }
    long number = entries.get(i).number();
    if (next == entries.size()) {
      return i == 0 && number == 1;
    }
    boolean startsAnExcerpt = i == 0 && squaresAfter == 2;
    return entries.get(next).number() == number + 1
        && (startsAnExcerpt || squaresBefore == (number - 1) * squaresAfter);
  }
}
