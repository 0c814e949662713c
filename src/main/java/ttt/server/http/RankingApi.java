package ttt.server.http;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.history.DateRange;
import ttt.club.history.FinishedGame;
import ttt.club.history.History;
import ttt.club.history.Participants;
import ttt.club.ranking.Leaderboard;
import ttt.club.ranking.Rankings;
import ttt.club.roster.Player;
import ttt.club.roster.RankBy;
import ttt.club.roster.Roster;
import ttt.game.Keywords;
import ttt.game.RefusedException;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.protocol.GameObject;
import ttt.protocol.LeaderboardRow;
import ttt.protocol.StatisticsObject;
import ttt.server.ServerContext;
import ttt.server.SlowWork;
import ttt.server.StatusException;
import ttt.server.rooms.ClubCache;

/**
 * Tables, statistics and lists of games. For the first two, history is read once, and then only its
 * end.
 */
final class RankingApi {
  private static final int MAX_RANKS = 1_000;
  private static final int GAMES_LISTED = 20;

  /** Enough for a class that opens its pages together. */
  private final SlowWork searches = new SlowWork(40);

  private final ClubCache club;
  private final Rankings rankings;
  private final History history;
  private final Map<RankBy, Cached> cached = new ConcurrentHashMap<>();

  /**
   * Every open page asks for the leaders and its player's place again and again, so they are kept
   * until the roster changes.
   */
  private record Cached(
      Roster of, int top, List<LeaderboardRow> rows, Map<String, LeaderboardRow> places) {}

  RankingApi(ServerContext server) {
    club = server.club();
    history = new History(server.services().repository());
    rankings = new Rankings(server.services().repository());
  }

  /** With a {@code name}, that player's row follows if it is not among the rest. */
  List<LeaderboardRow> leaderboard(Context request) {
    Roster roster = club.refresh();
    String by = request.queryParam("by");
    RankBy order =
        by == null ? roster.settings().rankByOrDefault() : Keywords.parse(RankBy.class, by);
    DateRange range = range(request);
    int top = top(request);
    Cached table =
        range.isAlways()
            ? current(roster, order, top)
            : searches.run(() -> rank(roster, order, range, top));
    List<LeaderboardRow> rows =
        new ArrayList<>(table.rows().subList(0, Math.min(top, table.rows().size())));
    Optional.ofNullable(request.queryParam("name"))
        .flatMap(roster::named)
        .filter(player -> rows.stream().noneMatch(row -> row.name().equals(player.name())))
        .map(
            player ->
                table.places().computeIfAbsent(player.id(), id -> place(player, order, range)))
        .ifPresent(rows::add);
    return rows;
  }

  List<GameObject> games(Context request) {
    List<FinishedGame> games;
    if (request.queryParam("name") == null) {
      games = history.latest(GAMES_LISTED);
    } else {
      // An old player's games can lie far back.
      var player = new Participants.Participant(Seat.of(player(request)));
      games = searches.run(() -> history.latest(GAMES_LISTED, Participants.of(List.of(player))));
    }
    return games.stream().map(GameObject::of).toList();
  }

  @SuppressWarnings("ReferenceEquality") // A roster is replaced when it changes.
  private Cached current(Roster roster, RankBy order, int top) {
    Cached known = cached.get(order);
    if (known == null || known.of() != roster || known.top() < top) {
      known = rank(roster, order, DateRange.ALWAYS, top);
      cached.put(order, known);
    }
    return known;
  }

  private Cached rank(Roster roster, RankBy order, DateRange range, int top) {
    List<LeaderboardRow> rows = LeaderboardRow.of(rankings.leaderboard(order, range, top, 0));
    return new Cached(roster, top, rows, new ConcurrentHashMap<>());
  }

  /** Null if the player has just been removed. */
  private @Nullable LeaderboardRow place(Player player, RankBy order, DateRange range) {
    return searches
        .run(() -> rankings.placeOf(player, order, range))
        .map(LeaderboardRow::of)
        .orElse(null);
  }

  StatisticsObject statistics(Context request) {
    Player player = player(request);
    DateRange range = range(request);
    return searches.run(() -> StatisticsObject.of(rankings.statistics(player, range)));
  }

  private Player player(Context request) {
    String name = requireNonNullElse(request.queryParam("name"), "");
    return club.refresh()
        .named(name)
        .orElseThrow(
            () ->
                new StatusException(
                    HttpStatus.NOT_FOUND, "There is no player " + UserText.quote(name) + "."));
  }

  private static DateRange range(Context request) {
    return DateRange.parse(request.queryParam("since"), request.queryParam("until"));
  }

  private static int top(Context request) {
    String top =
        requireNonNullElse(request.queryParam("top"), String.valueOf(Leaderboard.DEFAULT_LENGTH));
    if (!top.matches("\\d{1,9}")) {
      throw new RefusedException("top must be a whole number.");
    }
    return UsageException.checkRange("top", Integer.parseInt(top), 1, MAX_RANKS);
  }
}
