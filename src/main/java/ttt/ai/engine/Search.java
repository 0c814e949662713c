package ttt.ai.engine;

import ttt.ai.solver.Budget;

/**
 * Principal-variation search from one position. It allocates nothing as it goes.
 *
 * <p>A side's moves are pruned only once one of them is known not to lose, and no shortcut returns
 * a decisive score. So if every square is a candidate, a decisive score is a proof.
 */
final class Search {
  static final int MAX_PLY = 160;
  static final int WIN = 30_000;
  static final int INFINITE = WIN + 1;

  /** Depth is counted in parts of a move. */
  static final int PLY = 16;

  private static final int DECISIVE = WIN - 2 * MAX_PLY;
  private static final int NONE = PatternBoard.NONE;
  private static final int NODES_A_SPEND = 8;
  private static final int MAX_HISTORY = 1 << 13;
  private static final int[] LOG = new int[1 << 10];

  static {
    for (int i = 1; i < LOG.length; i++) {
      LOG[i] = (int) (32 * StrictMath.log(i));
    }
  }

  private final PatternBoard board;
  private final Evaluator evaluator;
  private final MoveGenerator generator;
  private final SearchTable table;
  private final Budget budget;
  private final int margin;
  private final int[] moves;
  private final int[] history = new int[2 * PatternBoard.STRIDE * PatternBoard.STRIDE];
  private final int[] killers = new int[MAX_PLY + 2];
  private final int[] evaluations = new int[MAX_PLY + 2];
  private int nodes;

  /** The margin is how far from the stones a move may be. */
  Search(PatternBoard board, Weights weights, SearchTable table, Budget budget, int margin) {
    this.board = board;
    this.evaluator = new Evaluator(board, weights);
    this.generator = new MoveGenerator(board, weights);
    this.table = table;
    this.budget = budget;
    this.margin = margin;
    this.moves = new int[(MAX_PLY + 2) * board.size * board.size];
  }

  static boolean isDecisive(int score) {
    return Math.abs(score) >= DECISIVE;
  }

  /** The score of a move at the root, searched to a depth within a window. */
  int scoreOf(int square, int alpha, int beta, int depth) {
    board.play(square);
    int score = -search(-beta, -alpha, depth, 1, 0, beta - alpha == 1);
    board.undo();
    return score;
  }

  /** By how much a late move's depth is cut. */
  int reduction(int depth, int tried, int gap) {
    return ((LOG[Math.max(1, depth / PLY)] * LOG[tried] * Tuning.REDUCTION_BY_RANK) >> 12)
        + gap * Tuning.REDUCTION_BY_GAP / 256;
  }

  boolean winsByFours() {
    return winByFours(0, 0, NONE, Tuning.MOST_FOURS) > 0;
  }

  /**
   * The score for the side to move.
   *
   * @param free where this node's moves may be listed from
   * @param expectsCut whether some move is expected to reach beta
   */
  private int search(int alpha, int beta, int depth, int ply, int free, boolean expectsCut) {
    countNode();
    int end = board.forcedEnd();
    if (end != 0) {
      return end > 0 ? WIN - ply - end : ply - end - WIN;
    }
    if (board.isFull() || ply >= MAX_PLY - 2) {
      return 0;
    }
    if (board.threats(board.side() ^ 1, Patterns.FIVE) > 0) {
      evaluations[ply] = -evaluations[ply - 1];
      board.play(board.winningSquare(board.side() ^ 1));
      int score = -search(-beta, -alpha, depth, ply + 1, free, !expectsCut);
      board.undo();
      return score;
    }
    if (depth <= 0) {
      return leaf(evaluator.evaluate(), beta, ply, free);
    }
    boolean principal = beta - alpha > 1;
    long entry = table.get(board.hash());
    int known = fromTable(SearchTable.score(entry), ply);
    if (!principal
        && (SearchTable.bound(entry) & (known >= beta ? SearchTable.LOWER : SearchTable.UPPER)) != 0
        && (SearchTable.depth(entry) >= depth
            || (isDecisive(known) && (known > 0) == (known >= beta)))) {
      return known;
    }
    int evaluation = evaluator.evaluate();
    evaluations[ply] = evaluation;
    if (!principal && !isDecisive(beta)) {
      if ((SearchTable.bound(entry) & (known > evaluation ? SearchTable.LOWER : SearchTable.UPPER))
              != 0
          && !isDecisive(known)) {
        evaluation = known;
      }
      int shortcut = shortcut(evaluation, beta, depth, ply, free, expectsCut);
      if (shortcut != INFINITE) {
        return shortcut;
      }
    }
    int first = SearchTable.move(entry);
    if (first == NONE) {
      int win = winByFours(ply, free, NONE, Tuning.MOST_FOURS);
      if (win > 0) {
        table.put(board.hash(), NONE, toTable(win, ply), depth, SearchTable.LOWER);
        return win;
      }
    }
    return searchMoves(
        alpha,
        beta,
        first == NONE && depth >= 4 * PLY ? depth - Tuning.REDUCTION_WITHOUT_TABLE_MOVE : depth,
        ply,
        free,
        expectsCut,
        first);
  }

  /** A score for a node that is far above or below beta, or else {@link #INFINITE}. */
  private int shortcut(int evaluation, int beta, int depth, int ply, int free, boolean expectsCut) {
    if (evaluation
            + Tuning.RAZOR_MARGIN
            + Tuning.RAZOR_MARGIN_BY_DEPTH_SQUARED * depth * depth / (PLY * PLY)
        < beta) {
      return leaf(evaluation, beta, ply, free);
    }
    boolean threatened = generator.isThreatened();
    if (evaluation
            - Tuning.FUTILITY_MARGIN
            - (Tuning.FUTILITY_MARGIN_BY_DEPTH
                    + (threatened ? Tuning.FUTILITY_MARGIN_UNDER_THREAT : 0))
                * depth
                / PLY
        >= beta) {
      return (evaluation + beta) / 2;
    }
    if (!threatened
        && evaluation >= beta + Tuning.NULL_MOVE_MARGIN
        && depth >= 2 * PLY
        && board.moveAgo(1) != NONE) {
      board.pass();
      int score =
          -search(
              -beta,
              1 - beta,
              depth - Tuning.NULL_MOVE_REDUCTION - depth / 4,
              ply + 1,
              free,
              !expectsCut);
      board.undo();
      if (score >= beta) {
        return isDecisive(score) ? beta : score;
      }
    }
    return INFINITE;
  }

  private int searchMoves(
      int floor, int beta, int depth, int ply, int free, boolean expectsCut, int first) {
    int side = board.side();
    boolean principal = beta - floor > 1;
    boolean threatened = generator.isThreatened();
    boolean improving = ply < 3 || evaluations[ply] > evaluations[ply - 2];
    int nextDepth = depth - (threatened ? Tuning.COST_OF_DEFENCE : PLY);
    int mostMoves =
        Tuning.MOVES
            + (Tuning.MOVES_BY_DEPTH * depth + Tuning.MOVES_BY_DEPTH_SQUARED * depth * depth / PLY)
                / (improving ? 4 * PLY : 6 * PLY);
    int alpha = floor;
    int best = ply + 4 - WIN;
    int bestMove = NONE;
    int top = Integer.MIN_VALUE;
    int end = free;
    int tried = 0;
    for (int at = first == NONE ? free : free - 1; ; at++) {
      if (at == free) {
        end = listMoves(free, ply);
      }
      if (at == end) {
        break;
      }
      int square = first;
      int gap = 0;
      if (at >= free) {
        int move = pickBest(at, end);
        square = MoveGenerator.square(move);
        top = Math.max(top, MoveGenerator.score(move));
        gap = top - MoveGenerator.score(move);
      }
      if (at >= free && square == first) {
        continue;
      }
      if (best > -DECISIVE
          && (tried >= mostMoves || gap > Tuning.GAP + Tuning.GAP_BY_DEPTH * depth / PLY)) {
        break;
      }
      if (tried
              >= mostMoves + Tuning.DESPERATE_MOVES + Tuning.DESPERATE_MOVES_BY_DEPTH * depth / PLY
          && margin < board.size
          && !threatened) {
        // So many have lost that the rest will too, but that is a guess.
        best = -Evaluator.MAX_SCORE;
        break;
      }
      tried++;
      int reduction = 0;
      if (tried > 1 && depth > PLY) {
        reduction =
            Math.max(
                0,
                reduction(depth, tried, gap)
                    + (expectsCut ? Tuning.REDUCTION_AT_CUT_NODE : 0)
                    - (threatened ? Tuning.RELIEF_UNDER_THREAT : 0));
      }
      board.play(square);
      int score = alpha + 1;
      if (reduction > 0) {
        score =
            -search(
                -alpha - 1,
                -alpha,
                Math.max(Math.min(1, nextDepth), nextDepth - reduction),
                ply + 1,
                end,
                true);
      }
      if (score > alpha && (tried > 1 || !principal)) {
        score = -search(-alpha - 1, -alpha, nextDepth, ply + 1, end, !expectsCut);
      }
      if (principal && score > alpha && (tried == 1 || score < beta)) {
        score = -search(-beta, -alpha, nextDepth, ply + 1, end, false);
      }
      board.undo();
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = square;
        if (score >= beta) {
          reward(side, square, depth, ply, free, at);
          break;
        }
      }
    }
    table.put(
        board.hash(),
        bestMove,
        toTable(best, ply),
        depth,
        best >= beta ? SearchTable.LOWER : best > floor ? SearchTable.EXACT : SearchTable.UPPER);
    return best;
  }

  private int listMoves(int free, int ply) {
    int end = generator.list(moves, free, margin);
    int base = board.side() << 10;
    for (int at = free; at < end; at++) {
      int square = MoveGenerator.square(moves[at]);
      moves[at] =
          MoveGenerator.raised(
              moves[at],
              ((history[base + square] * Tuning.HISTORY_WEIGHT) >> 13)
                  + (square == killers[ply] ? Tuning.KILLER_BONUS : 0));
    }
    return end;
  }

  /** Most nodes need only their first few moves, so the list is never sorted whole. */
  private int pickBest(int from, int end) {
    int best = from;
    for (int at = from + 1; at < end; at++) {
      if (moves[at] > moves[best]) {
        best = at;
      }
    }
    int move = moves[best];
    moves[best] = moves[from];
    moves[from] = move;
    return move;
  }

  /** A move that caused a cut is tried sooner elsewhere, and those that failed before it later. */
  private void reward(int side, int square, int depth, int ply, int free, int failedEnd) {
    int bonus = Math.min(MAX_HISTORY / 4, Tuning.HISTORY_BONUS * (depth + PLY) / PLY);
    killers[ply] = square;
    addHistory(side << 10 | square, bonus);
    for (int at = free; at < failedEnd; at++) {
      addHistory(side << 10 | MoveGenerator.square(moves[at]), -bonus);
    }
  }

  private void addHistory(int index, int bonus) {
    history[index] += bonus - history[index] * Math.abs(bonus) / MAX_HISTORY;
  }

  private int leaf(int evaluation, int beta, int ply, int free) {
    int win = evaluation >= beta ? 0 : winByFours(ply, free, NONE, Tuning.MOST_FOURS);
    return win > 0 ? win : evaluation;
  }

  /**
   * The score of a win by an unbroken chain of fours, each in line with the one before, or else 0.
   */
  private int winByFours(int ply, int free, int previous, int foursLeft) {
    int side = board.side();
    int end = free;
    if (board.threats(side ^ 1, Patterns.FIVE) == 0) {
      end = board.listFours(side, Patterns.STRONG_FOUR, moves, free);
    } else if (board.threat(board.winningSquare(side ^ 1), side) >= Patterns.FOUR) {
      moves[end++] = board.winningSquare(side ^ 1);
    }
    for (int at = free; at < end && ply < MAX_PLY - 2; at++) {
      int square = moves[at];
      if (previous != NONE
          && end > free + 1
          && board.threat(square, side) < Patterns.FOUR_THREE
          && board.directionBetween(square, previous) == NONE) {
        continue;
      }
      countNode();
      board.play(square);
      board.play(board.winningSquare(side));
      int forced = board.forcedEnd();
      int win =
          forced > 0
              ? WIN - ply - 2 - forced
              : forced < 0 || foursLeft == 1 ? 0 : winByFours(ply + 2, end, square, foursLeft - 1);
      board.undo();
      board.undo();
      if (win > 0) {
        return win;
      }
    }
    return 0;
  }

  private void countNode() {
    if (++nodes % NODES_A_SPEND == 0) {
      budget.spend();
    }
  }

  /** The table counts the turns to a win from its own position, not from the root. */
  private static int toTable(int score, int ply) {
    return isDecisive(score) ? score + Integer.signum(score) * ply : score;
  }

  private static int fromTable(int score, int ply) {
    return isDecisive(score) ? score - Integer.signum(score) * ply : score;
  }
}
