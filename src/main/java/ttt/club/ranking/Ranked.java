package ttt.club.ranking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An entry of a table with its rank. Entries that are equal share one: 1, 1, 3. */
public record Ranked<T>(int rank, T entry) {
  /** Ranks entries that are sorted already. */
  public static <T> List<Ranked<T>> of(List<T> sorted, Comparator<? super T> order) {
    List<Ranked<T>> ranked = new ArrayList<>(sorted.size());
    for (int i = 0; i < sorted.size(); i++) {
      boolean shared = i > 0 && order.compare(sorted.get(i - 1), sorted.get(i)) == 0;
      ranked.add(new Ranked<>(shared ? ranked.get(i - 1).rank() : i + 1, sorted.get(i)));
    }
    return ranked;
  }
}
