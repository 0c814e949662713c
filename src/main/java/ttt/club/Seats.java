package ttt.club;

import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** The two sides of a game. */
public record Seats(Seat x, Seat o) {
  public Seats {
    checkDifferent(x, o);
  }

  public static void checkDifferent(Seat x, Seat o) {
    if (x.playerId() != null && x.playerId().equals(o.playerId())) {
      throw new RefusedException(
          UserText.quote(x.name()) + " cannot play both sides. Name two different players.");
    }
  }

  public Seat of(Mark side) {
    return side == Mark.X ? x : o;
  }

  public Seats swapped() {
    return new Seats(o, x);
  }

  public boolean areBothPlayers() {
    return x.playerId() != null && o.playerId() != null;
  }

  public boolean hasPerson() {
    return x.isPerson() || o.isPerson();
  }

  public boolean hasComputer() {
    return x instanceof Seat.Computer || o instanceof Seat.Computer;
  }

  /** Whether the game still waits for someone to take O's seat. */
  public boolean hasEmptySeat() {
    return o instanceof Seat.Empty;
  }
}
