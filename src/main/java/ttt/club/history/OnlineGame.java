package ttt.club.history;

import java.util.Objects;
import java.util.Optional;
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
 */
public record OnlineGame(SavedGame saved, @Nullable Mark awaited, boolean listed) {
  public OnlineGame with(SavedGame changed) {
    return new OnlineGame(changed, awaited, listed);
  }

  /** The side that this player has taken. */
  public Optional<Mark> seatOf(@Nullable String playerId) {
    for (Mark side : Mark.values()) {
      if (side != awaited
          && playerId != null
          && playerId.equals(saved.seats().of(side).playerId())) {
        return Optional.of(side);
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

  /** Whether this game waits for one of that one's players, on the other side of the same board. */
  public boolean isRematchOf(SavedGame finished) {
    Seats seats = saved.seats();
    return awaited != null
        && seats.areBothPlayers()
        && Objects.equals(seats.x().playerId(), finished.seats().o().playerId())
        && Objects.equals(seats.o().playerId(), finished.seats().x().playerId())
        && saved.game().rules().equals(finished.game().rules());
  }

  /** The game under way, with this player in the awaited seat. */
  public OnlineGame joinedBy(Seat seat) {
    Seats seats =
        awaited == Mark.X ? new Seats(seat, saved.seats().o()) : new Seats(saved.seats().x(), seat);
    return new OnlineGame(saved.with(seats), null, false);
  }
}
