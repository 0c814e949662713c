package ttt.club;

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

  /** The game under way, with this player in the awaited seat. */
  public OnlineGame joinedBy(Seat seat) {
    Seats seats =
        awaited == Mark.X ? new Seats(seat, saved.seats().o()) : new Seats(saved.seats().x(), seat);
    return new OnlineGame(saved.with(seats), null, false);
  }
}
