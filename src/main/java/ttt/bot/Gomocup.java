package ttt.bot;

import java.util.Arrays;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.Square;

/**
 * What both sides of the Gomocup protocol share. A square is {@code X,Y}: its column and row from
 * 0.
 */
public final class Gomocup {
  public static final int WIN_LENGTH = 5;
  public static final int USUAL_SIZE = 15;

  /** How a line of {@code BOARD} marks the stones of the side to move, and the other's. */
  static final int OWN = 1;

  static final int OPPONENT = 2;

  private Gomocup() {}

  static String write(Square square) {
    return square.column() + "," + square.row();
  }

  static Square read(String text) {
    int[] numbers = numbers(text, 2);
    return new Square(numbers[0], numbers[1]);
  }

  /** Exactly this many whole numbers, with commas between them. */
  static int[] numbers(String text, int count) {
    String[] parts = text.split(",", -1);
    int[] numbers = new int[count];
    try {
      if (parts.length == count) {
        Arrays.setAll(numbers, i -> Integer.parseUnsignedInt(parts[i].strip()));
        if (Arrays.stream(numbers).allMatch(number -> number >= 0 && number <= Rules.MAX_SIZE)) {
          return numbers;
        }
      }
    } catch (NumberFormatException ignored) {
      // Refused below.
    }
    throw new RefusedException(
        "Expected "
            + (count == 1 ? "a number" : count + " numbers with commas between them,")
            + " from 0 to "
            + Rules.MAX_SIZE
            + ".");
  }

  static boolean isCommand(String line, String command) {
    return line.regionMatches(true, 0, command, 0, command.length());
  }
}
