package ttt.club.roster;

import java.util.List;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.platform.Platform;

/** No player has the name that was given. */
public final class UnknownPlayerException extends RefusedException {
  private final String name;
  private final String problem;

  private UnknownPlayerException(String name, String problem, String cure) {
    super(problem + cure);
    this.name = name;
    this.problem = problem;
  }

  static UnknownPlayerException among(List<Player> players, String name) {
    return new UnknownPlayerException(
        name,
        problem(name, Suggestions.among(players, name)),
        "\nSee all names with: ttt leaderboard --all");
  }

  public String name() {
    return name;
  }

  /** The message without its cure. */
  public String problem() {
    return problem;
  }

  /** The refusal for someone who wants the name to play. */
  public UnknownPlayerException withHowToAdd() {
    return new UnknownPlayerException(
        name,
        problem,
        "\nAdd the name with: ttt add-player "
            + (name.startsWith("-") ? "-- " : "")
            + Platform.CURRENT.shellWord(name));
  }

  /** The refusal that offers only this seat. */
  public UnknownPlayerException suggesting(String seat) {
    return new UnknownPlayerException(name, problem(name, List.of(seat)), "");
  }

  private static String problem(String name, List<String> meant) {
    String choices = String.join(" or ", meant.stream().map(UserText::quote).toList());
    return "There is no player "
        + UserText.quote(name)
        + "."
        + (meant.isEmpty() ? "" : " Did you mean " + choices + "?");
  }
}
