package ttt.ai.learning;

import java.util.random.RandomGenerator;

/** Learns by playing whole games against itself, from nothing but their results. */
final class SelfPlay {
  private final Model model;
  private final TrainingBoard board;
  private final RandomGenerator random;

  // For each turn of the current game: the position, and what is known of the moves not taken.
  private final int[] codes;
  private final int[] bestAlternative;
  private final boolean[] alternativesSettled;

  SelfPlay(Model model, RandomGenerator random) {
    this.model = model;
    this.random = random;
    board = new TrainingBoard(model.rules());
    int turns = model.rules().squareCount() + 1;
    codes = new int[turns];
    bestAlternative = new int[turns];
    alternativesSettled = new boolean[turns];
  }

  void playGame() {
    board.restart();
    while (!board.isOver()) {
      board.play(explore());
      codes[board.length()] = board.code();
    }
    learnBackwards();
    model.countGame();
  }

  /**
   * Picks the least familiar move, at random among equals, and notes what is known of the others.
   */
  private int explore() {
    int turn = board.length();
    int lowestRank = Integer.MAX_VALUE;
    int unsettled = 0;
    int winning = 0;
    int notLosing = 0;
    long tieBreaks = random.nextLong();
    for (int rest = board.legalMoves(); rest != 0; rest &= rest - 1, tieBreaks >>>= 4) {
      int move = Integer.numberOfTrailingZeros(rest);
      int entry = model.entry(board.codeAfter(move));
      lowestRank =
          Math.min(lowestRank, Model.familiarity(entry) << 8 | (int) (tieBreaks & 15) << 4 | move);
      unsettled |= (Model.isSettled(entry) ? 0 : 1) << move;
      winning |= (Model.value(entry) > 0 ? 1 : 0) << move;
      notLosing |= (Model.value(entry) >= 0 ? 1 : 0) << move;
    }
    int chosen = lowestRank & 15;
    int others = ~(1 << chosen);
    bestAlternative[turn] = (winning & others) != 0 ? 1 : (notLosing & others) != 0 ? 0 : -1;
    alternativesSettled[turn] = (unsettled & others) == 0;
    return chosen;
  }

  /**
   * A position is worth the opposite of the best move out of it. Updating from the last move to the
   * first carries the result to the opening in a single game.
   */
  private void learnBackwards() {
    int value = board.isWon() ? 1 : 0;
    boolean settled = true;
    model.update(codes[board.length()], value, settled);
    for (int turn = board.length() - 1; turn >= 0; turn--) {
      int best = Math.max(value, bestAlternative[turn]);
      settled = best > 0 || (settled && alternativesSettled[turn]);
      value = -best;
      model.update(codes[turn], value, settled);
    }
  }
}
