package ttt.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ttt.ai.Mistake;
import ttt.ai.solver.Value;
import ttt.game.Keywords;
import ttt.game.Square;

/** The sentences of a review. They say what is proved, and what was only not found. */
public final class ReviewText {
  private ReviewText() {}

  public static String mistake(Mistake mistake) {
    Square move = mistake.move();
    Square better = mistake.better();
    String fault = "Mistake: " + move + " " + mistake.reason() + ". ";
    if (mistake.after() == Value.UNKNOWN) {
      return fault + "No win was found after it, though one may remain.";
    }
    return switch (mistake.before()) {
      case WIN -> fault + "It threw away a win for a " + Keywords.of(mistake.after()) + ".";
      case DRAW ->
          "Mistake: "
              + move
              + " threw away a draw: it "
              + mistake.reason()
              + ". Better was "
              + better
              + ".";
      case LOSS -> fault + "The game was lost already, but " + better + " would have blocked.";
      case UNKNOWN -> fault + "Try " + better + " instead, though it is not proved safe.";
    };
  }

  /** Empty if every move was judged. */
  public static Optional<String> unjudged(List<Integer> numbers) {
    List<String> runs = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < numbers.size(); at++) {
      if (at + 1 == numbers.size() || numbers.get(at + 1) != numbers.get(at) + 1) {
        runs.add(numbers.get(start) + (at == start ? "" : "-" + numbers.get(at)));
        start = at + 1;
      }
    }
    return runs.isEmpty()
        ? Optional.empty()
        : Optional.of(
            (numbers.size() == 1 ? "Move " : "Moves ")
                + String.join(", ", runs)
                + " could not be judged: no proof was found either way.");
  }
}
