package ttt.club.history;

import java.time.Instant;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import ttt.club.Seat;
import ttt.club.Stamp;
import ttt.club.roster.Player;
import ttt.game.Mark;
import ttt.game.Result;

/**
 * What tables and ratings need of a {@link FinishedGame}, small enough to hold a million of.
 *
 * @param key stands for the game's id
 */
public record GameResult(
    long key,
    long playOrder,
    long sequence,
    long atMillis,
    Seat x,
    Seat o,
    Result result,
    boolean counted,
    boolean assisted,
    boolean playedElsewhere) {
  public static final Comparator<GameResult> AS_PLAYED =
      (a, b) ->
          a.playOrder != b.playOrder
              ? Long.compare(a.playOrder, b.playOrder)
              : Long.compare(a.sequence, b.sequence);

  /** The function may swap each seat for an equal one that is held already. */
  public static GameResult of(long key, FinishedGame game, UnaryOperator<Seat> shared) {
    return new GameResult(
        key,
        game.playOrder(),
        game.stamp().sequence(),
        game.at().toEpochMilli(),
        shared.apply(game.seats().x()),
        shared.apply(game.seats().o()),
        game.outcome().result(),
        game.counted(),
        game.assisted(),
        game.source() != null);
  }

  public Instant at() {
    return Instant.ofEpochMilli(atMillis);
  }

  public Seat seat(Mark side) {
    return side == Mark.X ? x : o;
  }

  /** Whether a player's game is in a range of days or, with no range, since their last reset. */
  public boolean isFor(Player player, DateRange range) {
    return !range.isAlways()
        ? range.contains(at())
        : player.isSinceReset(new Stamp(at(), sequence), playedElsewhere);
  }
}
