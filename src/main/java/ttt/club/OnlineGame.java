package ttt.club;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ttt.game.Mark;
import ttt.game.TicTacToe;

/**
 * An unfinished game on the server.
 *
 * @param awaited the side that has yet to sit down, whether its seat is {@link Seat#EMPTY} or
 *     reserved for a rematch
 * @param listed whether the lobby offers that seat to anyone
 */
public record OnlineGame(SavedGame saved, @Nullable Mark awaited, boolean listed) {
  public OnlineGame with(TicTacToe position) {
    return new OnlineGame(saved.with(position), awaited, listed);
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
    return awaited != null
        && saved.game().rules().equals(finished.game().rules())
        && Stream.of(Mark.values())
            .allMatch(
                side ->
                    Objects.equals(
                        saved.seats().of(side).playerId(),
                        finished.seats().of(side.opponent()).playerId()))
        && saved.seats().areBothPlayers();
  }

  /** The game under way, with this player in the awaited seat. */
  public OnlineGame joinedBy(Seat seat) {
    Seats seats =
        awaited == Mark.X ? new Seats(seat, saved.seats().o()) : new Seats(saved.seats().x(), seat);
    return new OnlineGame(saved.with(seats), null, false);
  }
}
