package ttt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fathzer.games.ai.DepthFirstSearchParameters;
import com.fathzer.games.ai.Negamax;
import com.fathzer.games.ai.SearchContext;
import com.fathzer.games.ai.evaluation.StaticEvaluator;
import com.fathzer.games.ai.transposition.OneLongEntryTranspositionTable;
import com.fathzer.games.ai.transposition.SizeUnit;
import com.fathzer.games.util.exec.ExecutionContext;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import ttt.ai.Solver;
import ttt.ai.solver.Budget;
import ttt.ai.solver.Value;
import ttt.game.Games;
import ttt.game.Rules;
import ttt.game.TicTacToe;

/**
 * The solver beside games-core, in one warm JVM, on one thread, each starting every position with
 * an empty table.
 */
final class SolverBench {
  private static final int POSITIONS = 20;
  private static final int ROUNDS = 3;
  private static final int PEER_TABLE_MEGABYTES = 64;

  private SolverBench() {}

  static void run() {
    var random = new SplittableRandom(1);
    Benchmarks.heading("Positions", "games-core", "ttt", "Ratio");
    compare("The empty 4×4", List.of(new TicTacToe(Rules.of(4, 4))));
    compare("4×4, K = 3, after 1 to 3 moves", positions(Rules.of(4, 3), 1, 3, random));
    compare("4×4, K = 4, after 1 to 3 moves", positions(Rules.of(4, 4), 1, 3, random));
    compare("5×5, K = 4, after 8 to 11 moves", positions(Rules.of(5, 4), 8, 11, random));
    compare("5×5, K = 5, after 10 to 12 moves", positions(Rules.of(5, 5), 10, 12, random));
  }

  private static List<TicTacToe> positions(
      Rules rules, int fewestMoves, int mostMoves, RandomGenerator random) {
    return Stream.generate(
            () ->
                Games.playedAtRandom(
                    new TicTacToe(rules), random.nextInt(fewestMoves, mostMoves + 1), random))
        .filter(game -> !game.isOver())
        .limit(POSITIONS)
        .toList();
  }

  private static void compare(String title, List<TicTacToe> games) {
    var table = new PeerTable();
    List<Double> peer = new ArrayList<>();
    List<Double> ours = new ArrayList<>();
    // The first round warms the JVM up.
    for (int round = 0; round <= ROUNDS; round++) {
      double peerMillis = 0;
      double ourMillis = 0;
      for (TicTacToe game : games) {
        List<Value> values = new ArrayList<>();
        table.newGame();
        peerMillis += Benchmarks.millis(() -> values.add(solveByPeer(game, table)));
        ourMillis +=
            Benchmarks.millis(
                () ->
                    values.add(
                        new Solver(new SplittableRandom(1))
                            .solve(game, Budget.ofNodes(Long.MAX_VALUE))
                            .value()));
        assertThat(values.get(1)).as("%s", game).isEqualTo(values.get(0));
      }
      if (round > 0) {
        peer.add(peerMillis / games.size());
        ours.add(ourMillis / games.size());
      }
    }
    Benchmarks.row(
        "%s | %.1f ms | %.3f ms | %,.0f×",
        title,
        Benchmarks.median(peer),
        Benchmarks.median(ours),
        Benchmarks.median(peer) / Benchmarks.median(ours));
  }

  private static Value solveByPeer(TicTacToe game, PeerTable table) {
    StaticEvaluator<Integer, PeerBoard> noGuessing = board -> 0;
    try (var context =
        ExecutionContext.get(
            1, SearchContext.<Integer, PeerBoard>get(new PeerBoard(game), () -> noGuessing))) {
      var search = new Negamax<>(context);
      search.setTranspositonTable(table);
      int score =
          search
              .getBestMoves(new DepthFirstSearchParameters(game.legalMoves().size()))
              .getList()
              .get(0)
              .getScore();
      return score > 0 ? Value.WIN : score < 0 ? Value.LOSS : Value.DRAW;
    }
  }

  private static final class PeerTable extends OneLongEntryTranspositionTable<Integer, PeerBoard> {
    PeerTable() {
      super(PEER_TABLE_MEGABYTES, SizeUnit.MB);
    }

    @Override
    protected int toInt(Integer move) {
      return move == null ? 0 : move + 1;
    }

    @Override
    protected Integer toMove(int value) {
      return value == 0 ? null : value - 1;
    }
  }
}
