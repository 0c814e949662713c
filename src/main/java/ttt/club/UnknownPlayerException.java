package ttt.club;

import java.util.Optional;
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

  static UnknownPlayerException of(String name, Optional<String> nearest) {
    return new UnknownPlayerException(
        name,
        "There is no player "
            + UserText.quote(name)
            + "."
            + nearest.map(known -> " Did you mean " + UserText.quote(known) + "?").orElse(""));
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
}
