package ttt.club.roster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the names that someone may have meant. */
public final class Suggestions {
  private static final int MOST = 3;
  private static final int SHORTEST_WITH_A_TYPO = 3;
  private static final int SHORTEST_WITH_TWO_TYPOS = 8;

  /** From the nearest. */
  private enum Nearness {
    WORD,
    START,
    TYPO,
    TYPO_IN_WORD,
    FAR
  }

  private Suggestions() {}

  /** The few nearest names, or none if none is near. */
  static List<String> among(List<Player> players, String typed) {
    String key = Names.key(typed).replace('-', ' ');
    List<String> nearest = new ArrayList<>();
    Nearness best = Nearness.FAR;
    for (Player player : players) {
      Nearness found = nearness(key, Names.key(player.name()).replace('-', ' '));
      if (found.compareTo(best) < 0) {
        best = found;
        nearest.clear();
      }
      if (found == best && found != Nearness.FAR && nearest.size() < MOST) {
        nearest.add(player.name());
      }
    }
    return nearest;
  }

  /** Whether one slip, or two in a long text, turn {@code meant} into {@code typed}. */
  public static boolean isTypo(String typed, String meant) {
    int length = Math.max(typed.length(), meant.length());
    int slips = length < SHORTEST_WITH_TWO_TYPOS ? 1 : 2;
    return length >= SHORTEST_WITH_A_TYPO
        && (new LevenshteinDistance(slips).apply(typed, meant) >= 0 || isSwap(typed, meant));
  }

  private static Nearness nearness(String typed, String name) {
    if (typed.isBlank()) {
      return Nearness.FAR;
    }
    String words = " " + name + " ";
    if (words.contains(" " + typed + " ")) {
      return Nearness.WORD;
    }
    if (words.contains(" " + typed)) {
      return Nearness.START;
    }
    if (isTypo(typed, name)) {
      return Nearness.TYPO;
    }
    for (String word : name.split(" ", -1)) {
      if (isTypo(typed, word)) {
        return Nearness.TYPO_IN_WORD;
      }
    }
    return Nearness.FAR;
  }

  /** Two neighbours that changed places are one slip, but two edits. */
  private static boolean isSwap(String typed, String meant) {
    int first = Arrays.mismatch(typed.toCharArray(), meant.toCharArray());
    return typed.length() == meant.length()
        && first >= 0
        && first + 1 < typed.length()
        && typed.charAt(first) == meant.charAt(first + 1)
        && typed.charAt(first + 1) == meant.charAt(first)
        && typed.endsWith(meant.substring(first + 2));
  }
}
