package ttt.club.ranking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.Score;
import ttt.club.history.DateRange;
import ttt.club.history.GameResult;
import ttt.club.history.GameResults;
import ttt.club.roster.Player;
import ttt.club.roster.RankBy;
import ttt.club.roster.Roster;
import ttt.game.Mark;

/** Tables and statistics. One that is kept goes on from its last ratings as games are added. */
public final class Rankings {
  private final ClubRepository repository;
  private @Nullable Ratings ratings;
  private long generation;
  private int rated;

  public Rankings(ClubRepository repository) {
    this.repository = repository;
  }

  /** With no range, the scores since each player's last reset. */
  public Leaderboard leaderboard(RankBy order, DateRange range, int length, int minGames) {
    return Leaderboard.of(standings(order, range), order, length, minGames);
  }

  /** One player's row of the leaderboard. */
  public Optional<Ranked<Standing>> placeOf(Player player, RankBy order, DateRange range) {
    return Leaderboard.placeOf(player.name(), standings(order, range), order);
  }

  private synchronized List<Standing> standings(RankBy order, DateRange range) {
    GameResults results = order == RankBy.RATING || !range.isAlways() ? repository.results() : null;
    Roster roster = repository.roster();
    Ratings rating =
        results != null && order == RankBy.RATING ? ratings(results, roster, range) : null;
    Map<String, Score> scores = results == null || range.isAlways() ? null : scores(results, range);
    List<Standing> players = new ArrayList<>(roster.players().size());
    for (Player player : roster.players()) {
      players.add(
          new Standing(
              player.name(),
              scores == null ? player.score() : scores.getOrDefault(player.id(), Score.ZERO),
              rating == null ? null : rating.of(player)));
    }
    return players;
  }

  public synchronized Statistics statistics(Player player, DateRange range) {
    GameResults results = repository.results();
    Roster roster = repository.roster();
    return new StatisticsBuilder(roster.withId(player.id()).orElse(player), range)
        .addAll(results.games())
        .build(roster, ratings(results, roster, range));
  }

  private Ratings ratings(GameResults results, Roster roster, DateRange range) {
    List<GameResult> games = results.games();
    if (!range.isAlways()) {
      var ofRange = new Ratings(roster, range);
      games.forEach(ofRange::add);
      return ofRange;
    }
    if (ratings == null || generation != results.generation() || !ratings.adopt(roster)) {
      ratings = new Ratings(roster, range);
      generation = results.generation();
      rated = 0;
    }
    games.subList(rated, games.size()).forEach(ratings::add);
    rated = games.size();
    return ratings;
  }

  private static Map<String, Score> scores(GameResults results, DateRange range) {
    Map<String, Score> scores = new HashMap<>();
    Mark[] sides = Mark.values();
    for (GameResult game : results.games()) {
      if (game.counted() && range.contains(game.at())) {
        for (Mark side : sides) {
          String id = String.valueOf(game.seat(side).playerId());
          scores.put(id, scores.getOrDefault(id, Score.ZERO).plus(1, game.result(), side));
        }
      }
    }
    return scores;
  }
}
