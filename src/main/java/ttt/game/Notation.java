package ttt.game;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads squares and lists of moves as people type them, and writes them back. */
public final class Notation {
  private static final Pattern COLUMN_FIRST = Pattern.compile("([a-z])\\s*+,?\\s*+(\\d+)");
  private static final Pattern ROW_FIRST = Pattern.compile("(\\d++)\\s*+,?\\s*+([a-z])");
  private static final Pattern TWO_NUMBERS = Pattern.compile("\\d++[\\s,]++\\d+");

  private Notation() {}

  /** Reads coordinates such as {@code b2}, {@code B 2} or {@code 2b}, or a slot number. */
  public static Square square(String typed, int size) {
    String text = UserText.fold(typed);
    Matcher columnFirst = COLUMN_FIRST.matcher(text);
    if (columnFirst.matches()) {
      return coordinates(columnFirst.group(1), columnFirst.group(2), size);
    }
    Matcher rowFirst = ROW_FIRST.matcher(text);
    if (rowFirst.matches()) {
      return coordinates(rowFirst.group(2), rowFirst.group(1), size);
    }
    if (text.matches("\\d+")) {
      int slot = number(text);
      if (slot < 1 || slot > size * size) {
        throw offTheBoard("Slot " + UserText.quote(text), size);
      }
      return Square.at(slot - 1, size);
    }
    throw new RefusedException(whyNoSquare(text, size));
  }

  /**
   * Plays a list such as {@code "b2 a1, c3"}, {@code "b2a1c3"} or {@code "1. b2 a1 2. c3"}. Legal
   * moves left over after an early draw are dropped.
   *
   * @throws RefusedException if the list is ambiguous, or naming the first move that cannot be
   *     played
   */
  public static TicTacToe play(TicTacToe start, String list) {
    Rules rules = start.rules();
    TicTacToe game = start;
    // Moves after an early draw are checked on a board that plays on.
    TicTacToe playedOut = null;
    List<String> moves = MoveLists.split(list, rules.size());
    for (int number = 1; number <= moves.size(); number++) {
      try {
        Square square = square(moves.get(number - 1), rules.size());
        if (game.isOver()) {
          playedOut =
              (playedOut != null
                      ? playedOut
                      : TicTacToe.of(Rules.of(rules.size(), rules.winLength()), game.moves()))
                  .play(square);
        } else {
          game = game.play(square);
        }
      } catch (RefusedException refusal) {
        throw new RefusedException("Move " + number + " of the list: " + refusal.getMessage());
      }
    }
    return game;
  }

  /** The squares with a space between them, as {@link #play} reads them. */
  public static String list(List<Square> squares) {
    return String.join(" ", names(squares));
  }

  public static List<String> names(List<Square> squares) {
    List<String> names = new ArrayList<>(squares.size());
    for (Square square : squares) {
      names.add(square.toString());
    }
    return names;
  }

  static RefusedException offTheBoard(String what, int size) {
    return new RefusedException(
        what
            + " is off the board. Use a1 to "
            + new Square(size - 1, size - 1)
            + ", or 1 to "
            + size * size
            + ".");
  }

  private static Square coordinates(String letter, String digits, int size) {
    var square = new Square(letter.charAt(0) - 'a', number(digits) - 1);
    if (!square.isOn(size)) {
      throw offTheBoard(UserText.quote(letter + digits), size);
    }
    return square;
  }

  static int number(String digits) {
    return digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
  }

  /** Whether the text is the lower-case letter of one of the board's columns. */
  public static boolean isColumn(String text, int size) {
    return text.length() == 1 && text.charAt(0) >= 'a' && text.charAt(0) < 'a' + size;
  }

  private static String whyNoSquare(String text, int size) {
    if (isColumn(text, size)) {
      return "The row is missing: type a number after the letter, such as " + text + "1.";
    }
    if (TWO_NUMBERS.matcher(text).matches()) {
      return "Two numbers are ambiguous: use a letter for the column, such as b2.";
    }
    return UserText.quote(text)
        + " is not a square. Type a column and a row, such as b2, or a slot from 1 to "
        + size * size
        + ".";
  }
}
