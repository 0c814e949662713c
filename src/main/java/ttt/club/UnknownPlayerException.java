package ttt.club;

import java.util.List;
import org.apache.commons.text.similarity.LevenshteinDistance;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** No player has the name that was given. */
public final class UnknownPlayerException extends RefusedException {
  private final String name;
  private final String problem;

  private UnknownPlayerException(String name, String problem) {
    super(problem + "\nSee all names with: ttt leaderboard --all");
    this.name = name;
    this.problem = problem;
  }

  static UnknownPlayerException among(List<Player> players, String name) {
    return new UnknownPlayerException(
        name,
        "There is no player " + UserText.quote(name) + "." + suggestion(players, Names.key(name)));
  }

  public String name() {
    return name;
  }

  /** The message without its cure. */
  public String problem() {
    return problem;
  }

  /** The refusal for someone who wants the name to play. */
  public RefusedException withHowToAdd() {
    return new RefusedException(
        problem
            + "\nAdd the name with: ttt add-player "
            + (name.startsWith("-") ? "-- " : "")
            + UserText.shellWord(name));
  }

  private static String suggestion(List<Player> players, String key) {
    String nearest = null;
    int distance = Integer.MAX_VALUE;
    for (Player player : players) {
      // The limit lets the library give up on a name as soon as it is no nearer.
      int found = new LevenshteinDistance(distance - 1).apply(key, Names.key(player.name()));
      if (found > 0) {
        nearest = player.name();
        distance = found;
      }
    }
    if (nearest == null) {
      return "";
    }
    boolean looksLikeASlip = distance <= Math.max(2, key.length() / 3);
    return looksLikeASlip
        ? " Did you mean " + UserText.quote(nearest) + "?"
        : " The nearest name is " + UserText.quote(nearest) + ".";
  }
}
