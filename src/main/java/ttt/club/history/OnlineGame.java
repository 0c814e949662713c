package ttt.club.history;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.roster.Player;
import ttt.game.Mark;

/**
 * An unfinished game on the server.
 *
 * @param awaited the side that has yet to sit down, whether its seat is empty or reserved for a
 *     rematch
 * @param listed whether the lobby offers that seat to anyone
 * @param side what the player who opened the game will play; they hold X's seat until it begins
 * @param follows the id of the game of which this is the rematch
 */
public record OnlineGame(
    SavedGame saved, @Nullable Mark awaited, boolean listed, Side side, @Nullable String follows) {
  /** The choices of the player who opens a game. */
  public enum Side {
    X,
    O,
    RANDOM;

    /** The seats for the game, given those in which the opener has X. */
    public Seats arrange(Seats seats, RandomGenerator lot) {
      return this == O || (this == RANDOM && lot.nextBoolean()) ? seats.swapped() : seats;
    }
  }

  public OnlineGame(SavedGame saved, @Nullable Mark awaited, boolean listed) {
    this(saved, awaited, listed, Side.X, null);
  }

  public OnlineGame with(SavedGame changed) {
    return new OnlineGame(changed, awaited, listed, side, follows);
  }

  /** The side that this player has taken. */
  public Optional<Mark> seatOf(@Nullable String playerId) {
    for (Mark mark : Mark.values()) {
      if (mark != awaited
          && playerId != null
          && playerId.equals(saved.seats().of(mark).playerId())) {
        return Optional.of(mark);
      }
    }
    return Optional.empty();
  }

  public boolean isReservedFor(String playerId) {
    return awaited != null && playerId.equals(saved.seats().of(awaited).playerId());
  }

  public boolean isOpenTo(Player player) {
    return isReservedFor(player.id())
        || (awaited != null && saved.seats().of(awaited).playerId() == null);
  }

  /**
   * The game under way with this player in it. A lot is drawn only now, so that nobody can draw
   * again.
   */
  public OnlineGame joinedBy(Seat seat, RandomGenerator lot) {
    Seats seats =
        awaited == Mark.X ? new Seats(seat, saved.seats().o()) : new Seats(saved.seats().x(), seat);
    return new OnlineGame(saved.with(side.arrange(seats, lot)), null, false, Side.X, follows);
  }
}
