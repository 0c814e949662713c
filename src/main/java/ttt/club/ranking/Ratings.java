package ttt.club.ranking;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.history.DateRange;
import ttt.club.history.GameResult;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.Result;

/** The ratings that follow from counted games, each game a rating period for its two players. */
final class Ratings {
  private final Map<String, Track> tracks = new HashMap<>();
  private final DateRange range;
  private Roster roster;

  /**
   * One player's ratings. The one from before their reset is still needed, so that the reset leaves
   * their opponents' ratings as they were.
   */
  private static final class Track {
    final @Nullable Player player;

    Rating before = Rating.INITIAL;
    Rating current = Rating.INITIAL;
    double[] values = new double[0];
    int count;

    Track(@Nullable Player player) {
      this.player = player;
    }
  }

  Ratings(Roster roster, DateRange range) {
    this.roster = roster;
    this.range = range;
  }

  /** Takes the games in the order played. */
  void add(GameResult game) {
    if (!game.counted() || !range.contains(game.at())) {
      return;
    }
    Track x = track(game.x());
    Track o = track(game.o());
    boolean forX = isCurrent(x, game);
    boolean forO = isCurrent(o, game);
    Rating ofX = forX ? x.current : x.before;
    Rating ofO = forO ? o.current : o.before;
    double score = game.result() == Result.DRAW ? 0.5 : game.result() == Result.X ? 1 : 0;
    set(x, forX, ofX.after(new Rating.Game(ofO, score)));
    set(o, forO, ofO.after(new Rating.Game(ofX, 1 - score)));
  }

  Rating of(Player player) {
    Track track = tracks.get(player.id());
    return track == null ? Rating.INITIAL : track.current;
  }

  /** The player's rating after each of their games. */
  double[] historyOf(Player player) {
    Track track = tracks.get(player.id());
    return track == null ? new double[0] : Arrays.copyOf(track.values, track.count);
  }

  /** Goes on with a later roster, unless one of its players has been reset or brought back. */
  boolean adopt(Roster other) {
    for (Player player : other.players()) {
      Track track = tracks.get(player.id());
      if (track != null
          && (track.player == null
              || track.player.lastReset().sequence() != player.lastReset().sequence())) {
        return false;
      }
    }
    roster = other;
    return true;
  }

  private Track track(Seat seat) {
    String id = String.valueOf(seat.playerId());
    Track track = tracks.get(id);
    if (track == null) {
      track = new Track(roster.withId(id).orElse(null));
      tracks.put(id, track);
    }
    return track;
  }

  private boolean isCurrent(Track track, GameResult game) {
    return track.player != null && game.isFor(track.player, range);
  }

  private static void set(Track track, boolean isCurrent, Rating rating) {
    if (!isCurrent) {
      track.before = rating;
      return;
    }
    track.current = rating;
    if (track.count == track.values.length) {
      track.values = Arrays.copyOf(track.values, 2 * track.count + 4);
    }
    track.values[track.count++] = rating.rating();
  }
}
