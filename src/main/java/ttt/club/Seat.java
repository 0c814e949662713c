package ttt.club;

import org.jspecify.annotations.Nullable;
import ttt.game.Mark;

/**
 * Who plays one side: a club player, a guest or the computer.
 *
 * @param playerId null for a guest or the computer
 */
public record Seat(String name, @Nullable String playerId) {
  /** A seat that an online game still offers. */
  public static final Seat EMPTY = new Seat("", null);

  public static Seat of(Player player) {
    return new Seat(player.name(), player.id());
  }

  public static Seat guest(Mark side) {
    return new Seat(side == Mark.X ? "Player 1" : "Player 2", null);
  }

  public boolean isEmpty() {
    return name.isEmpty();
  }

  public boolean isComputer() {
    return Names.isComputer(name);
  }
}
