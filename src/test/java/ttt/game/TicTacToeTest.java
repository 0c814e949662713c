package ttt.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static ttt.game.Games.played;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicTacToeTest {
  private static final Rules CLASSIC = Rules.of(3, 3);

  @Test
  void theWholeTreeHasThePublishedCounts() {
    Map<Result, Integer> endings = new EnumMap<>(Result.class);
    countEndings(new TicTacToe(CLASSIC), endings);
    assertThat(endings).isEqualTo(Map.of(Result.X, 131_184, Result.O, 77_904, Result.DRAW, 46_080));
    assertThat(Games.everyPosition(CLASSIC)).hasSize(5_478);
    assertThat(Games.everyPosition(CLASSIC))
        .filteredOn(TicTacToe::isOver)
        .hasSize(958)
        .filteredOn(game -> game.result().orElseThrow() == Result.X)
        .hasSize(626);
  }

  /** The Tic-Tac-Toe Endgame set (David W. Aha, 1991, CC BY 4.0), where a copy is at hand. */
  @Test
  void agreesWithEveryUciEndgame() throws IOException {
    Path file = Path.of(System.getProperty("uci.endgames", "../shared/data/uci-endgames.csv"));
    assumeTrue(Files.exists(file), "-Duci.endgames names the data set");
    assertThat(Files.readAllLines(file).stream().skip(1))
        .hasSize(958)
        .allSatisfy(
            row -> {
              String squares = row.substring(0, 17).replace(",", "").replace('b', '_');
              TicTacToe game =
                  Positions.parse(
                      String.join(
                          "/",
                          squares.substring(0, 3),
                          squares.substring(3, 6),
                          squares.substring(6)),
                      null);
              assertThat(game.result().orElseThrow() == Result.X).isEqualTo(row.endsWith("true"));
            });
  }

  @ParameterizedTest
  @CsvSource({
    "3, 3, a1 b1 c1 a2 b2 c2 b3 a3 c3, X, a1 b2 c3",
    "3, 3, a1 a2 b1 b2 a3 c2, O, a2 b2 c2",
    "3, 3, b2 a1 a2 c2 b1 b3 a3 c1 c3, DRAW, ''",
    "4, 3, a1 a4 b1 b4 d1, , ''",
    "4, 4, a2 a1 b3 b1 c4, , ''",
    "4, 3, a2 a1 b3 b1 c4, X, a2 b3 c4",
    "5, 3, a1 a5 a2 c5 a4 e5 c3 e3 a3, X, a1 a2 a3 a4",
    "4, 3, a1 d4 a2 d3 b3 b1 c3 c1 a3, X, a3 b3 c3"
  })
  void judgesKnownGames(int size, int winLength, String moves, Result result, String line) {
    TicTacToe game = played(size, winLength, moves);
    assertThat(game.result()).isEqualTo(Optional.ofNullable(result));
    assertThat(Notation.list(game.winningLine())).isEqualTo(line);
  }

  @Test
  void aMoveLeavesTheOldGameAsItWas() {
    TicTacToe before = played(3, 3, "a3");
    TicTacToe after = before.play(new Square(2, 0));
    assertThat(before).hasToString("X__/___/___");
    assertThat(after).hasToString("X__/___/__O");
    assertThat(after.lastMove()).contains(new Square(2, 0));
    assertThat(after.rewoundTo(0).lastMove()).isEmpty();
  }

  @Test
  void refusesTakenSquaresSquaresOffTheBoardAndMovesAfterTheEnd() {
    assertThatThrownBy(() -> played(3, 3, "a1 a1")).hasMessageContaining("taken by X");
    assertThatThrownBy(() -> new TicTacToe(CLASSIC).play(new Square(3, 0)))
        .hasMessageContaining("d1 is off the board");
    assertThatThrownBy(() -> played(3, 3, "a1 a2 b1 b2 c1 c2"))
        .hasMessage("Move 6 of the list: The game is already over.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2|2|from 3 to 26, not 2",
        "27|3|from 3 to 26, not 27",
        "4|5|from 3 to 4, not 5",
        "3|4|must be 3, not 4"
      })
  void refusesRulesOutOfRange(int size, int winLength, String message) {
    assertThatThrownBy(() -> Rules.of(size, winLength))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }

  @Test
  void findsEveryLineOfABoard() {
    var lines = new Lines(4, 3);
    assertThat(lines.count()).isEqualTo(24);
    assertThat(
            IntStream.of(lines.through(4)).mapToObj(line -> Arrays.toString(lines.squares(line))))
        .containsExactly("[4, 5, 6]", "[8, 4, 0]", "[12, 8, 4]", "[4, 9, 14]");
  }

  @Test
  void statesItsRule() {
    assertThat(CLASSIC.describe())
        .isEqualTo("3×3 board: a whole row, column or long diagonal wins.");
    assertThat(new Rules(5, 4, DrawRule.EARLY).describe()).contains("4 in a row", "ends at once");
  }

  @Property(seed = "1", tries = 3)
  void winsMatchANaiveScanForEverySizeAndWinLength(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    for (int size = Rules.MIN_SIZE; size <= Rules.MAX_SIZE; size++) {
      for (int winLength = Rules.MIN_SIZE; winLength <= size; winLength++) {
        TicTacToe game =
            Games.playedAtRandom(
                aimedAtALine(Rules.of(size, winLength), random), size * size, random);
        assertThat(scanForWinner(game)).isEqualTo(game.result().orElseThrow().winner());
        assertThat(scanForWinner(game.rewoundTo(game.moves().size() - 1))).isEmpty();
      }
    }
  }

  @Test
  void aGameIsDeadExactlyWhenNoContinuationWins() {
    assertThat(Games.everyPosition(CLASSIC)).allSatisfy(TicTacToeTest::checkEarlyDraw);
  }

  @Property(seed = "1", tries = 200)
  void earlyDrawsAreExactOnLargerBoards(
      @ForAll @IntRange(min = 4, max = 6) int size, @ForAll long seed) {
    var random = new SplittableRandom(seed);
    var start = new TicTacToe(Rules.of(size, random.nextInt(4, size + 1)));
    checkEarlyDraw(Games.playedAtRandom(start, size * size - random.nextInt(7), random));
  }

  private static void checkEarlyDraw(TicTacToe game) {
    assertThat(game.isDead()).as("%s", game).isEqualTo(!canBeWon(game));
    var early = new Rules(game.rules().size(), game.rules().winLength(), DrawRule.EARLY);
    assertThat(
            Notation.play(new TicTacToe(early), Notation.list(game.moves()))
                .result()
                .equals(Optional.of(Result.DRAW)))
        .isEqualTo(game.isDead());
  }

  private static boolean canBeWon(TicTacToe game) {
    return !game.winningLine().isEmpty()
        || game.legalMoves().stream().anyMatch(move -> canBeWon(game.play(move)));
  }

  /** Random play all but never fills a long line, so X first walks in a random direction. */
  private static TicTacToe aimedAtALine(Rules rules, RandomGenerator random) {
    int size = rules.size();
    int across = random.nextInt(2);
    int up = across == 0 ? 1 : random.nextInt(-1, 2);
    int slack = size - rules.winLength() + 1;
    var next =
        new Square(
            random.nextInt(across == 0 ? size : slack),
            up < 0 ? size - 1 - random.nextInt(slack) : random.nextInt(up == 0 ? size : slack));
    var game = new TicTacToe(rules);
    while (!game.isOver() && next.isOn(size) && game.board().at(next) == null) {
      game = Games.playedAtRandom(game.play(next), 1, random);
      next = new Square(next.column() + across, next.row() + up);
    }
    return game;
  }

  private static Optional<Mark> scanForWinner(TicTacToe game) {
    for (Mark mark : Mark.values()) {
      for (Square from : game.board().squaresOf(mark)) {
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {-1, 1}}) {
          if (IntStream.range(0, game.rules().winLength())
              .mapToObj(i -> new Square(from.column() + i * step[0], from.row() + i * step[1]))
              .allMatch(
                  square -> square.isOn(game.rules().size()) && game.board().at(square) == mark)) {
            return Optional.of(mark);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static void countEndings(TicTacToe game, Map<Result, Integer> endings) {
    game.result().ifPresent(result -> endings.merge(result, 1, Integer::sum));
    game.legalMoves().forEach(move -> countEndings(game.play(move), endings));
  }
}
