package ttt.ai.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * Plays boards that are too large to solve, by iterative deepening. It remembers positions from
 * call to call, so it serves one variant, and it is not thread-safe.
 */
public final class Engine {
  private static final int MAX_DEPTH = 64;

  /** 16 MB. */
  private static final int TABLE_BITS = 20;

  private static final int LONGEST_LINE = 12;

  /** After a win is found, this many more rounds look for a shorter one. */
  private static final int ROUNDS_AFTER_A_WIN = 2;

  private final Weights weights;
  private final SearchTable table;
  private final boolean proves;

  Engine(Weights weights, int tableBits, boolean proves) {
    this.weights = weights;
    this.table = new SearchTable(tableBits);
    this.proves = proves;
  }

  /** It looks only near the stones, answers a forced move at once, and claims no value. */
  public static Engine forPlay() {
    return new Engine(Weights.tuned(), TABLE_BITS, false);
  }

  /** It tries every defence anywhere on the board, so that its wins and losses are proved. */
  public static Engine forProof() {
    return new Engine(Weights.tuned(), TABLE_BITS, true);
  }

  /**
   * The best of the allowed moves in a game that is not over. With no budget it is the move that
   * looks best at a glance. The generator chooses among equals.
   */
  public Line best(
      TicTacToe game, Predicate<Square> allowed, Budget budget, RandomGenerator random) {
    var board = PatternBoard.of(game);
    int win = board.winningSquare(board.side());
    if (win != PatternBoard.NONE && allowed.test(PatternBoard.square(win))) {
      return new Line(Value.WIN, Search.WIN - 1, List.of(PatternBoard.square(win)));
    }
    var root = new Root(candidates(board, game, allowed, random));
    if (root.moves.length > 1 || proves) {
      table.nextSearch();
      budget.attempt(
          part ->
              root.deepen(
                  new Search(
                      board, weights, table, part, proves ? board.size : MoveGenerator.NEAR)));
    }
    Value value =
        !proves || !Search.isDecisive(root.score)
            ? Value.UNKNOWN
            : root.score > 0 ? Value.WIN : Value.LOSS;
    return new Line(value, root.score, line(game, root.moves[0]));
  }

  /** The allowed moves that do not lose at once, or else any; those that look best first. */
  private int[] candidates(
      PatternBoard board, TicTacToe game, Predicate<Square> allowed, RandomGenerator random) {
    int side = board.side();
    int[] list = new int[board.size * board.size];
    int end = 0;
    if (board.threats(side ^ 1, Patterns.FIVE) > 0) {
      list[end++] = board.winningSquare(side ^ 1);
    } else {
      end =
          new MoveGenerator(board, weights)
              .list(list, 0, proves ? board.size : game.moves().isEmpty() ? 0 : MoveGenerator.NEAR);
    }
    int[] squares =
        Arrays.stream(list, 0, end)
            .map(move -> -MoveGenerator.raised(move, random.nextInt(4)))
            .sorted()
            .map(move -> MoveGenerator.square(-move))
            .filter(square -> allowed.test(PatternBoard.square(square)))
            .toArray();
    return squares.length > 0
        ? squares
        : game.legalMoves().stream()
            .filter(allowed)
            .sorted(
                Comparator.comparingInt(
                    square -> -board.threat(PatternBoard.index(square), side ^ 1)))
            .mapToInt(PatternBoard::index)
            .toArray();
  }

  /** The move, and the table's best replies as far as it has them. */
  private List<Square> line(TicTacToe game, int first) {
    var board = PatternBoard.of(game);
    List<Square> line = new ArrayList<>();
    for (int move = first; move != PatternBoard.NONE && line.size() < LONGEST_LINE; ) {
      line.add(PatternBoard.square(move));
      if (board.threat(move, board.side()) == Patterns.FIVE) {
        break;
      }
      board.play(move);
      move = board.winningSquare(board.side());
      move = move != PatternBoard.NONE ? move : board.winningSquare(board.side() ^ 1);
      move = move != PatternBoard.NONE ? move : SearchTable.move(table.get(board.hash()));
    }
    return line;
  }

  /** The moves at the root, best first, whenever the budget runs out. */
  private final class Root {
    final int[] moves;
    int score;

    /** The moves from here on are known to lose. */
    private int open;

    Root(int[] moves) {
      this.moves = moves;
      open = moves.length;
    }

    boolean deepen(Search search) {
      int lastDepth = MAX_DEPTH;
      for (int depth = 1; depth <= lastDepth; depth++) {
        searchWithin(search, depth);
        if (Search.isDecisive(score)) {
          lastDepth = Math.min(lastDepth, depth + (score > 0 ? ROUNDS_AFTER_A_WIN : 0));
        } else if (open == 1 && !proves) {
          break;
        }
      }
      return true;
    }

    /**
     * A narrow window around the last score is quicker, and is widened if the score falls outside.
     */
    private void searchWithin(Search search, int depth) {
      int centre = score;
      int below = depth < 4 || Search.isDecisive(centre) ? 2 * Search.WIN : Tuning.WINDOW;
      int above = below;
      while (true) {
        int alpha = below > Evaluator.MAX_SCORE ? -Search.INFINITE : centre - below;
        int beta = above > Evaluator.MAX_SCORE ? Search.INFINITE : centre + above;
        int best = searchMoves(search, alpha, beta, depth * Search.PLY);
        if (best <= alpha) {
          below *= 3;
        } else if (best >= beta) {
          above *= 3;
        } else {
          return;
        }
      }
    }

    private int searchMoves(Search search, int floor, int beta, int depth) {
      int alpha = floor;
      int best = -Search.INFINITE;
      int next = depth - Search.PLY;
      for (int at = 0; at < open && best < beta; at++) {
        int move = moves[at];
        int found = alpha + 1;
        if (at > 0) {
          found =
              search.scoreOf(
                  move,
                  alpha,
                  alpha + 1,
                  next
                      - search.reduction(
                          depth, at + 1, Math.min(at, 30) * Tuning.ROOT_GAP_BY_RANK));
          found = found > alpha ? search.scoreOf(move, alpha, alpha + 1, next) : found;
        }
        found = found > alpha ? search.scoreOf(move, alpha, beta, next) : found;
        best = Math.max(best, found);
        if (Search.isDecisive(found) && found < 0 && found <= alpha && at > 0) {
          System.arraycopy(moves, at + 1, moves, at, --open - at);
          moves[open] = move;
          at--;
        } else if (found > alpha) {
          alpha = found;
          System.arraycopy(moves, 0, moves, 1, at);
          moves[0] = move;
          // A loss is not the position's score until every other move has lost too.
          score = Search.isDecisive(found) && found < 0 ? -Evaluator.MAX_SCORE : found;
        }
      }
      if (best > floor) {
        score = best;
      }
      return best;
    }
  }
}
