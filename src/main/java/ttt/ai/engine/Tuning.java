package ttt.ai.engine;

/**
 * The numbers that shape the {@link Search}, set by matches between two of it. Depths are in {@link
 * Search#PLY} parts, margins in {@link Evaluator#SCORE_UNIT}s and gaps in {@link
 * Weights#POLICY_UNIT}s.
 */
final class Tuning {
  // Late move reductions: by depth and rank, by the policy's gap to the best move, and by the kind
  // of node.
  static final int REDUCTION_BY_RANK = 49;
  static final int REDUCTION_BY_GAP = 15;
  static final int REDUCTION_AT_CUT_NODE = 7;

  static final int RELIEF_UNDER_THREAT = 11;
  static final int REDUCTION_WITHOUT_TABLE_MOVE = 18;
  static final int ROOT_GAP_BY_RANK = 9;

  // The depth that an answer to an open three uses up. Blocking a four uses none.
  static final int COST_OF_DEFENCE = 8;

  // Razoring: this far below beta, only a chain of fours is tried.
  static final int RAZOR_MARGIN = 122;
  static final int RAZOR_MARGIN_BY_DEPTH_SQUARED = 81;

  // Reverse futility pruning: this far above beta, no move is tried.
  static final int FUTILITY_MARGIN = 28;
  static final int FUTILITY_MARGIN_BY_DEPTH = 85;
  static final int FUTILITY_MARGIN_UNDER_THREAT = 70;

  // Null-move pruning.
  static final int NULL_MOVE_MARGIN = 63;
  static final int NULL_MOVE_REDUCTION = 24;

  // Late move pruning: by the number of moves tried, and by the policy's gap to the best.
  static final int MOVES = 1;
  static final int MOVES_BY_DEPTH = 8;
  static final int MOVES_BY_DEPTH_SQUARED = 1;
  static final int GAP = 201;
  static final int GAP_BY_DEPTH = 46;

  // In play, how many more moves are tried while all of them lose.
  static final int DESPERATE_MOVES = 11;
  static final int DESPERATE_MOVES_BY_DEPTH = 2;

  // Move ordering.
  static final int HISTORY_WEIGHT = 180;
  static final int HISTORY_BONUS = 164;
  static final int KILLER_BONUS = 71;

  // The longest chain of fours that is looked for, and the first aspiration window.
  static final int MOST_FOURS = 8;
  static final int WINDOW = 36;

  private Tuning() {}
}
