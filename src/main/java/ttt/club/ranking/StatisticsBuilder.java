package ttt.club.ranking;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ttt.club.Score;
import ttt.club.Seat;
import ttt.club.history.DateRange;
import ttt.club.history.GameResult;
import ttt.club.ranking.Statistics.Finish;
import ttt.club.ranking.Statistics.Opponent;
import ttt.club.ranking.Statistics.Streak;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.Mark;
import ttt.game.Result;

/** Gathers one player's {@link Statistics}. */
final class StatisticsBuilder {
  private static final int LATEST_GAMES = 10;
  private static final int MOST_RATINGS = 60;

  private final Player player;
  private final DateRange range;
  private final Score[] bySide = {Score.ZERO, Score.ZERO};
  private final Deque<Finish> latest = new ArrayDeque<>();
  private final Map<String, Opponent> opponents = new HashMap<>();
  private @Nullable Streak streak;
  private long assistedWins;

  StatisticsBuilder(Player player, DateRange range) {
    this.player = player;
    this.range = range;
  }

  /** Takes anyone's games, in the order played. */
  StatisticsBuilder addAll(List<GameResult> games) {
    for (GameResult game : games) {
      Mark side = player.id().equals(game.x().playerId()) ? Mark.X : Mark.O;
      if (player.id().equals(game.seat(side).playerId()) && game.isFor(player, range)) {
        add(game, side);
      }
    }
    return this;
  }

  Statistics build(Roster roster, Ratings ratings) {
    List<Opponent> listed = new ArrayList<>(opponents.values());
    listed.replaceAll(
        each -> new Opponent(roster.current(each.seat()), each.score(), each.assistedWins()));
    listed.sort(StatisticsBuilder::compare);
    return new Statistics(
        player.name(),
        range.isAlways() ? player.score() : bySide[0].plus(bySide[1]),
        bySide[0],
        bySide[1],
        assistedWins,
        streak,
        List.copyOf(latest),
        ratings.of(player),
        sample(ratings.historyOf(player)),
        listed);
  }

  private void add(GameResult game, Mark side) {
    Finish finish =
        game.result() == Result.DRAW
            ? Finish.DRAW
            : game.result() == Result.winFor(side) ? Finish.WIN : Finish.LOSS;
    int assisted = finish == Finish.WIN && game.assisted() ? 1 : 0;
    Seat other = game.seat(side.opponent());
    if (game.counted() || other instanceof Seat.Computer) {
      String key = requireNonNullElse(other.playerId(), other.name());
      Opponent before = opponents.getOrDefault(key, new Opponent(other, Score.ZERO, 0));
      opponents.put(
          key,
          new Opponent(
              other,
              before.score().plus(1, game.result(), side),
              before.assistedWins() + assisted));
    }
    if (game.counted()) {
      bySide[side.index()] = bySide[side.index()].plus(1, game.result(), side);
      assistedWins += assisted;
      streak =
          new Streak(finish, streak != null && streak.result() == finish ? streak.games() + 1 : 1);
      latest.add(finish);
      if (latest.size() > LATEST_GAMES) {
        latest.remove();
      }
    }
  }

  private static int compare(Opponent a, Opponent b) {
    if (a.seat() instanceof Seat.Computer one && b.seat() instanceof Seat.Computer other) {
      return one.level().compareTo(other.level());
    }
    int order = Boolean.compare(b.seat().isPerson(), a.seat().isPerson());
    order = order != 0 ? order : Long.compare(b.score().games(), a.score().games());
    return order != 0 ? order : a.seat().name().compareToIgnoreCase(b.seat().name());
  }

  private static List<Double> sample(double[] history) {
    List<Double> points = new ArrayList<>(List.of(Rating.INITIAL.rating()));
    int count = Math.min(history.length, MOST_RATINGS - 1);
    for (long point = 1; point <= count; point++) {
      points.add(history[(int) (point * history.length / count) - 1]);
    }
    return points;
  }
}
