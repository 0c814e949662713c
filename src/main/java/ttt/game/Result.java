package ttt.game;

import java.util.Optional;

/** Who won a finished game. */
public enum Result {
  X,
  O,
  DRAW;

  public static Result winFor(Mark winner) {
    return winner == Mark.X ? X : O;
  }

  public Optional<Mark> winner() {
    return this == DRAW ? Optional.empty() : Optional.of(this == X ? Mark.X : Mark.O);
  }
}
