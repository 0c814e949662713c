package ttt.terminal.screen;

import ttt.club.Score;
import ttt.game.Mark;
import ttt.match.MatchState;

/** The score of a series of rematches, in which the sides swap after each game. */
final class RunningScore {
  private String game = "";
  private boolean counted;

  /** The score of whoever has X in the present game. */
  private Score ofX = Score.ZERO;

  /** Takes note of a state; a game is counted once, however often it is seen. */
  void count(MatchState state) {
    if (!state.id().equals(game)) {
      game = state.id();
      counted = false;
      ofX = new Score(/* wins= */ ofX.losses(), ofX.draws(), /* losses= */ ofX.wins());
    }
    if (state.outcome() != null && !counted) {
      counted = true;
      ofX = ofX.plus(1, state.outcome().result(), Mark.X);
    }
  }

  /** Empty until a game has ended. */
  String describe() {
    return ofX.games() == 0
        ? ""
        : "   Score "
            + ofX.wins()
            + "-"
            + ofX.losses()
            + (ofX.draws() == 0 ? "" : ", " + ofX.draws() + " drawn");
  }
}
