package ttt.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.ai.engine.Line;
import ttt.ai.solver.Budget;
import ttt.ai.solver.ExactSolver;
import ttt.ai.solver.Value;
import ttt.ai.solver.Verdict;
import ttt.game.Games;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.Positions;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

class SolverTest {
  private final Solver solver = new Solver(new SplittableRandom(1));

  private static Budget ample() {
    return Budget.ofNodes(2_000_000);
  }

  @Test
  void everyClassicPositionAndMoveAgreesWithMinimax() {
    var minimax = new Minimax();
    assertThat(Games.everyPosition(Rules.of(3, 3)))
        .hasSize(5_478)
        .allSatisfy(game -> checkAgainst(minimax, game));
  }

  @Property(seed = "1", tries = 120)
  void randomPositionsAgreeWithMinimax(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    int size = random.nextInt(4, 11);
    Rules rules =
        Rules.of(size, random.nextInt(Math.min(size - 1, size / 2 + 1), Math.min(size, 6) + 1));
    checkAgainst(new Minimax(), undecided(rules, size * size - random.nextInt(6, 10), random));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/solved-positions.tsv", delimiter = '\t', numLinesToSkip = 1)
  void solvesTheReferencePositions(
      String position, int winLength, String value, String movesThatKeepIt) {
    TicTacToe game = Positions.parse(position, winLength);
    Analysis analysis = Analysis.of(game, solver, ample());
    Value expected = Value.valueOf(value.toUpperCase(Locale.ROOT));
    assertThat(analysis.verdict().value()).isEqualTo(expected);
    assertThat(movesThatKeepIt.split(" ", -1)).contains(analysis.verdict().best().toString());
    assertThat(
            Notation.list(
                game.legalMoves().stream()
                    .filter(move -> analysis.squares().get(move) == expected)
                    .toList()))
        .isEqualTo(movesThatKeepIt);
    // The engine may find less, but never something else.
    Verdict found = byEngine(game, 50);
    if (found.value() != Value.UNKNOWN) {
      assertThat(found.value()).isEqualTo(expected);
      assertThat(analysis.squares().get(found.best())).isEqualTo(expected);
    }
  }

  @Property(seed = "1", tries = 80)
  void theEngineNeverClaimsWhatTheExactSearchDenies(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    TicTacToe game = undecided(Rules.of(random.nextInt(5, 7), 4), random.nextInt(4, 14), random);
    Verdict found = byEngine(game, 300);
    assertThat(found.value()).isIn(Value.UNKNOWN, solver.valueOf(game, found.best(), ample()));
    assertThat(found.value()).isIn(Value.UNKNOWN, solver.solve(game, ample()).value());
  }

  @ParameterizedTest
  @CsvSource({
    "3,3,DRAW",
    "4,3,WIN",
    "4,4,DRAW",
    "5,3,WIN",
    "5,4,DRAW",
    "5,5,DRAW",
    "6,3,WIN",
    "6,4,WIN",
    "6,5,DRAW",
    "6,6,DRAW",
    "7,3,WIN",
    "7,4,WIN",
    "7,5,DRAW",
    "7,6,DRAW",
    "7,7,DRAW",
    "8,3,WIN",
    "8,4,WIN",
    "8,6,DRAW",
    "8,7,DRAW",
    "8,8,DRAW",
    "9,3,WIN",
    "9,4,WIN",
    "15,15,DRAW",
    "26,26,DRAW"
  })
  void solvesEmptyBoards(int size, int winLength, Value value) {
    assertThat(solver.solve(new TicTacToe(Rules.of(size, winLength)), ample()).value())
        .isEqualTo(value);
  }

  /** The count is no goal in itself: it shows any change to the search, meant or not. */
  @Test
  void provesSevenBySevenInAKnownNumberOfNodes() {
    Budget budget = ample();
    solver.solve(new TicTacToe(Rules.of(7, 5)), budget);
    assertThat(budget.nodesSpent()).isEqualTo(6_407);
  }

  @ParameterizedTest
  @CsvSource({
    "d7 c3 a2 e4,DRAW",
    "e4 a2 f5,DRAW",
    "g3 g4 e3 f3 d5 g2 a1,DRAW",
    "a2 g5 d3 c7 c3 a7 g6 b5 d7 e1,WIN",
    "d2 a1 c2 e7 b6 c7 f2 a5 f4,LOSS"
  })
  void provesUnevenSevenBySevenOpenings(String moves, Value value) {
    assertThat(solver.solve(Games.played(7, 5, moves), Budget.ofNodes(100_000)).value())
        .isEqualTo(value);
  }

  @Property(seed = "1", tries = 40)
  void aSafeMoveIsFoundUnlessEveryMoveLoses(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    TicTacToe game = undecided(Rules.of(4, random.nextInt(3, 5)), random.nextInt(6, 9), random);
    var minimax = new Minimax();
    List<Square> safe =
        game.legalMoves().stream().filter(move -> minimax.score(game, move) >= 0).toList();
    Square preferred = game.legalMoves().get(0);
    Optional<Square> found = solver.exact().safeMove(game, preferred, ample());
    assertThat(found.isPresent()).isEqualTo(!safe.isEmpty());
    found.ifPresent(
        move -> assertThat(move).isIn(safe.contains(preferred) ? List.of(preferred) : safe));
  }

  @Test
  void anUnprovedPositionStillGetsAMoveThatDoesNotLose() {
    TicTacToe game = Games.played(7, 5, "d4 b5 f1 g3 e3 a2");
    Verdict verdict = solver.solve(game, Budget.ofNodes(5_000));
    assertThat(verdict.value()).isEqualTo(Value.UNKNOWN);
    assertThat(
            Budget.ofNodes(1_000)
                .attempt(
                    budget ->
                        solver
                            .exact()
                            .winsWithin(
                                game.play(verdict.best()), Mark.O, ExactSolver.ANY_DEPTH, budget)))
        .contains(false);
  }

  @ParameterizedTest
  @CsvSource({"7,5,100", "8,5,500", "15,5,500", "15,5,0"})
  void admitsThatItDoesNotKnow(int size, int winLength, int nodes) {
    var game = new TicTacToe(Rules.of(size, winLength));
    Analysis analysis = Analysis.of(game, solver, Budget.ofNodes(nodes));
    assertThat(analysis.verdict().value()).isEqualTo(Value.UNKNOWN);
    assertThat(game.legalMoves()).contains(analysis.verdict().best());
  }

  @Test
  void whatWasProvedOfOnePositionIsNeverTakenForAnother() {
    for (String position :
        List.of("__XXO/OXOO_/O_X_X/X_XOX/OO_XO", "O_XXO/OXO__/O_X_X/X_XOX/OO_XO")) {
      checkAgainst(new Minimax(), Positions.parse(position, 4));
    }
  }

  @Test
  void findsTheMovesThatThrewAGameAway() {
    List<Mistake> mistakes =
        Review.of(Games.played(3, 3, "b2 b1 b3 a1 a2 c1"), solver, ample()).mistakes();
    assertThat(mistakes)
        .map(
            mistake ->
                mistake.number()
                    + " "
                    + mistake.move()
                    + " "
                    + mistake.before()
                    + " "
                    + mistake.after())
        .containsExactly("2 b1 DRAW LOSS", "3 b3 WIN DRAW", "5 a2 DRAW LOSS");
    assertThat(mistakes.get(2).better()).hasToString("c1");
  }

  private Verdict byEngine(TicTacToe game, int nodes) {
    Line line =
        solver
            .engine(game.rules())
            .best(game, any -> true, Budget.ofNodes(nodes), new SplittableRandom(1));
    return new Verdict(line.value(), line.move());
  }

  private void checkAgainst(Minimax minimax, TicTacToe game) {
    if (game.isOver()) {
      return;
    }
    Analysis analysis = Analysis.of(game, solver, ample());
    assertThat(analysis.verdict().value())
        .as("%s", game)
        .isEqualTo(Minimax.value(minimax.score(game)))
        .isEqualTo(analysis.squares().get(analysis.verdict().best()));
    game.legalMoves()
        .forEach(
            move ->
                assertThat(analysis.squares().get(move))
                    .as("%s %s", game, move)
                    .isEqualTo(Minimax.value(minimax.score(game, move))));
  }

  /** Random moves that neither win nor threaten to, as far as that is possible. */
  static TicTacToe undecided(Rules rules, int moveCount, RandomGenerator random) {
    var game = new TicTacToe(rules);
    for (int attempt = 0; game.moves().size() < moveCount; attempt++) {
      TicTacToe next = Games.playedAtRandom(game, 1, random);
      if (!next.isOver()
          && (attempt > 30 || new LineCounts(next).winningSquare(game.toMove()).isEmpty())) {
        game = next;
        attempt = 0;
      } else if (attempt > 100) {
        game = new TicTacToe(rules);
      }
    }
    return game;
  }
}
