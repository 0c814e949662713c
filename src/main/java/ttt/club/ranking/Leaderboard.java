package ttt.club.ranking;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import ttt.club.roster.Player;

/** The ranking of players: by {@link Score#compareTo score}, then by name. */
public final class Leaderboard {
  public static final int DEFAULT_LENGTH = 10;

  private Leaderboard() {}

  /** The best {@code length} of the players with at least {@code minGames} games, best first. */
  public static List<Player> top(int length, int minGames, List<Player> players) {
    List<Player> ranking = new ArrayList<>(players);
    ranking.removeIf(player -> player.score().games() < minGames);
    if (length < ranking.size()) {
      ranking = best(length, ranking);
    }
    ranking.sort(Leaderboard::compare);
    return ranking;
  }

  /** Only the leaders are kept in order, so a short list of a large club needs no full sort. */
  private static List<Player> best(int length, List<Player> players) {
    PriorityQueue<Player> worstFirst = new PriorityQueue<>((a, b) -> compare(b, a));
    for (Player player : players) {
      if (worstFirst.size() < length) {
        worstFirst.add(player);
      } else if (compare(player, worstFirst.element()) < 0) {
        worstFirst.remove();
        worstFirst.add(player);
      }
    }
    return new ArrayList<>(worstFirst);
  }

  private static int compare(Player a, Player b) {
    int order = a.score().compareTo(b.score());
    return order != 0 ? order : a.name().compareToIgnoreCase(b.name());
  }
}
