package ttt.ai;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ttt.game.Keywords;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** The computer players that a seat can be given. */
public enum Level {
  EASY,
  MEDIUM,
  TRICKY,
  HARD,
  TRAINED;

  /** How every level's name starts. */
  public static final String PREFIX = "computer";

  private final String seatName = PREFIX + ":" + Keywords.of(this);

  /**
   * The level that a name such as {@code computer:easy} stands for; plain {@code computer} is hard.
   */
  public static Level named(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new RefusedException(
                    "There is no "
                        + UserText.quote(name)
                        + ". Pick one of "
                        + String.join(", ", seatNames())
                        + "."));
  }

  public static Optional<Level> find(String name) {
    String folded = UserText.fold(name);
    for (Level level : values()) {
      if (folded.equals(level.seatName)) {
        return Optional.of(level);
      }
    }
    return folded.equals(PREFIX) ? Optional.of(HARD) : Optional.empty();
  }

  public static List<String> seatNames() {
    return Stream.of(values()).map(Level::seatName).toList();
  }

  public String seatName() {
    return seatName;
  }
}
