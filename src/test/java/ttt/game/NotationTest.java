package ttt.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a1",
        "a 1",
        "A1",
        "a,1",
        "1a",
        "1, A",
        " a\t1\r",
        "7",
        "07",
        "ａ１",
        "a\u00a01",
        "\ufeffa1"
      })
  void readsEveryWayToTypeASquare(String typed) {
    assertThat(Notation.square(typed, 3)).isEqualTo(new Square(0, 0));
  }

  @ParameterizedTest
  @CsvSource({"1, 3, a3", "9, 3, c1", "j10, 10, j10", "676, 26, z1"})
  void slotsRunInReadingOrder(String typed, int size, String square) {
    assertThat(Notation.square(typed, size)).hasToString(square);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a|row is missing",
        "2 3|use a letter for the column",
        "2,3|ambiguous",
        "d1|off the board. Use a1 to c3, or 1 to 9",
        "a0|off the board",
        "a4|off the board",
        "0|off the board",
        "10|off the board",
        "99999999999999999999|off the board",
        "banana|not a square. Type a column and a row, such as b2, or a slot from 1 to 9.",
        "a1b2|not a square"
      })
  void eachMistakeHasItsOwnMessage(String typed, String message) {
    assertThatThrownBy(() -> Notation.square(typed, 3))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"b2 a1 c3", "b2,a1;c3", " B 2, a,1 ;; 3c ", "5 7 3", "b2\na1\r\nc3"})
  void readsEveryWayToTypeAList(String list) {
    assertThat(Notation.list(Games.played(3, 3, list).moves())).isEqualTo("b2 a1 c3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"h8i9j10", "H8_I9_J10", "1. h8 i9 2. j10", "1.h8i9 2.j10", "1) h8 2) i9 3) j10"})
  void readsPastedGames(String list) {
    assertThat(Notation.list(Games.played(20, 5, list).moves())).isEqualTo("h8 i9 j10");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "16,14 17,13",
        "16 14, 17 13",
        "16,14;17,13",
        "16,14, 17,13",
        "16 14\n17 13",
        "h8 16,14 i9",
        "16,14",
        "1 h8 i9 2 j10",
        "1 h8 2 i9",
        "1 h8 i9",
        "5 h8 i9 6 j10",
        "h8 i9 2 j10 k11 3 a1",
        "5. 7. 3.",
        "1. 2. 3.",
        "1. h8 i9 3. j10"
      })
  void refusesNumbersThatMayNotBeSlots(String list) {
    assertThatThrownBy(() -> Games.played(20, 5, list)).hasMessageContaining("ambiguous");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3|5,1|b2 a3",
        "3|2,1|b3 a3",
        "3|b2, a 1;3c 4|b2 a1 c3 a2",
        "3|1 b2 9|a3 b2 c1",
        "3|5,7,4 6,8,2|b2 a1 a2 c2 b1 b3",
        "20|1,2,3,4|a20 b20 c20 d20",
        "20|21,1|a19 a20"
      })
  void playsNumbersThatArePlainlySlots(int size, String list, String moves) {
    assertThat(Notation.list(Games.played(size, 3, list).moves())).isEqualTo(moves);
  }

  @Property(seed = "1", tries = 200)
  void everyGameReadsBackAsSlotsOrRunTogether(
      @ForAll @IntRange(min = 3, max = 26) int size, @ForAll long seed) {
    var start = new TicTacToe(Rules.of(size, size));
    List<Square> moves = Games.playedAtRandom(start, 9, new SplittableRandom(seed)).moves();
    List<String> slots = moves.stream().map(move -> String.valueOf(move.index(size) + 1)).toList();
    assertThat(
            List.of(
                String.join(",", slots),
                String.join(" ", slots),
                String.join("", Notation.names(moves))))
        .allSatisfy(list -> assertThat(Notation.play(start, list).moves()).isEqualTo(moves));
  }

  @Test
  void dropsOnlyLegalMovesAfterAnEarlyDraw() {
    var start = new TicTacToe(new Rules(3, 3, DrawRule.EARLY));
    assertThat(Notation.play(start, "b2 a1 a2 c2 b1 b3 a3 c1 c3").moves()).hasSize(8);
    assertThatThrownBy(() -> Notation.play(start, "b2 a1 a2 c2 b1 b3 a3 c1 c1"))
        .hasMessageContaining("Move 9");
  }

  @Property(seed = "1")
  void everySquareReadsBackFromItsNameAndItsSlot(
      @ForAll @IntRange(min = 3, max = 26) int size, @ForAll @IntRange(max = 675) int number) {
    int index = number % (size * size);
    Square square = Square.at(index, size);
    assertThat(square.index(size)).isEqualTo(index);
    assertThat(Notation.square(square.toString(), size)).isEqualTo(square);
    assertThat(Notation.square(String.valueOf(index + 1), size)).isEqualTo(square);
  }

  @Test
  void quotedTextCannotSteerATerminal() {
    assertThat(UserText.quote("\033[2J\u202e")).isEqualTo("\"<U+001B>[2J<U+202E>\"");
    assertThat(UserText.quote("x".repeat(40))).hasSize(42);
    assertThat(UserText.quote("x".repeat(999))).hasSize(45);
  }

  @Test
  void aLetterThatIsNoColumnIsNotToldToAddARow() {
    assertThatThrownBy(() -> Notation.square("d", 3)).hasMessageContaining("is not a square");
  }
}
