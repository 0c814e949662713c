package ttt.club.ranking;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import ttt.club.roster.RankBy;

/**
 * The best players in order.
 *
 * @param more how many others would follow
 */
public record Leaderboard(RankBy order, List<Ranked<Standing>> rows, int more) {
  public static final int DEFAULT_LENGTH = 10;

  /** The best {@code length} of the players with at least {@code minGames} games. */
  public static Leaderboard of(List<Standing> players, RankBy order, int length, int minGames) {
    Comparator<Standing> merit = (a, b) -> compare(a, b, order);
    Comparator<Standing> listing =
        (a, b) -> {
          int difference = compare(a, b, order);
          return difference != 0 ? difference : a.name().compareToIgnoreCase(b.name());
        };
    List<Standing> eligible = new ArrayList<>(players);
    eligible.removeIf(player -> player.score().games() < minGames);
    List<Standing> best = length < eligible.size() ? best(length, eligible, listing) : eligible;
    best.sort(listing);
    return new Leaderboard(order, Ranked.of(best, merit), eligible.size() - best.size());
  }

  static Optional<Ranked<Standing>> placeOf(String name, List<Standing> players, RankBy order) {
    return players.stream()
        .filter(player -> player.name().equals(name))
        .findFirst()
        .map(own -> new Ranked<>(1 + countAhead(own, players, order), own));
  }

  private static int countAhead(Standing own, List<Standing> players, RankBy order) {
    return (int) players.stream().filter(other -> compare(other, own, order) < 0).count();
  }

  /** Only the leaders are kept in order, so a short list of a large club needs no full sort. */
  private static List<Standing> best(
      int length, List<Standing> players, Comparator<Standing> order) {
    PriorityQueue<Standing> worstFirst = new PriorityQueue<>(order.reversed());
    for (Standing player : players) {
      if (worstFirst.size() < length) {
        worstFirst.add(player);
      } else if (order.compare(player, worstFirst.element()) < 0) {
        worstFirst.remove();
        worstFirst.add(player);
      }
    }
    return new ArrayList<>(worstFirst);
  }

  private static int compare(Standing a, Standing b, RankBy order) {
    int unplayedLast = Boolean.compare(a.score().games() == 0, b.score().games() == 0);
    return unplayedLast != 0
        ? unplayedLast
        : switch (order) {
          case WIN_RATE -> a.score().compareTo(b.score());
          case POINTS -> a.score().compareByPoints(b.score());
          case RATING ->
              Double.compare(
                  requireNonNull(b.rating()).lowerBound(), requireNonNull(a.rating()).lowerBound());
        };
  }
}
