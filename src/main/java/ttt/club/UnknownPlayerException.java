package ttt.club;

import java.util.Optional;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** No player has the name that was given. */
public final class UnknownPlayerException extends RefusedException {
  private final String name;

  UnknownPlayerException(String name, Optional<String> nearest) {
    super(
        "There is no player "
            + UserText.quote(name)
            + "."
            + nearest.map(known -> " Did you mean " + UserText.quote(known) + "?").orElse("")
            + "\nAdd the name with: ttt add-player "
            + (name.startsWith("-") ? "-- " : "")
            + UserText.shellWord(name));
    this.name = name;
  }

  public String name() {
    return name;
  }
}
