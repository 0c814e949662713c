package ttt.ai;

import java.util.List;
import java.util.stream.Stream;
import ttt.game.Keywords;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** The computer players that a seat can be given. */
public enum Level {
  EASY,
  MEDIUM,
  HARD,
  TRAINED;

  private static final String PREFIX = "computer";

  /**
   * The level that a name such as {@code computer:easy} stands for; plain {@code computer} is hard.
   */
  public static Level named(String name) {
    String folded = UserText.fold(name);
    for (Level level : values()) {
      if (folded.equals(level.seatName())) {
        return level;
      }
    }
    if (folded.equals(PREFIX)) {
      return HARD;
    }
    throw new RefusedException(
        "There is no "
            + UserText.quote(name)
            + ". Pick one of "
            + String.join(", ", seatNames())
            + ".");
  }

  public static List<String> seatNames() {
    return Stream.of(values()).map(Level::seatName).toList();
  }

  public String seatName() {
    return PREFIX + ":" + Keywords.of(this);
  }
}
