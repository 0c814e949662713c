package ttt.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import ttt.game.Games;
import ttt.game.Square;

class BoardDrawingTest {
  private static final char MARKER = '@';

  @Test
  void aPlainBoardIsLettersAndSpaces() {
    assertThat(text(BoardDrawing.whole(4, Scale.PLAIN), Cell.of(Games.played(4, 4, "a1 c4"), null)))
        .containsExactly("    a b c d", " 4  _ _ O _", " 3  _ _ _ _", " 2  _ _ _ _", " 1  X _ _ _");
  }

  @Test
  void theLastMoveIsBracketed() {
    assertThat(text(BoardDrawing.compact(3), Cell.of(Games.played(3, 3, "a1 b2"), null)))
        .anyMatch(line -> line.contains("┃[O]┃"));
  }

  @Test
  void theWinningLineIsStarred() {
    assertThat(text(BoardDrawing.compact(3), Cell.of(Games.played(3, 3, States.X_WINS), null)))
        .anyMatch(line -> line.contains("┃*X*┃*X*┃*X*┃"));
  }

  @Property(seed = "1", tries = 200)
  void aClickOnTheFocusFindsItInAnyWindow(
      @ForAll @IntRange(min = 3, max = 26) int size,
      @ForAll @IntRange(min = 8, max = 200) int width,
      @ForAll @IntRange(min = 4, max = 70) int height,
      @ForAll @IntRange(max = 675) int index) {
    Square focus = Square.at(index % (size * size), size);
    BoardDrawing drawing = BoardDrawing.compact(size).fittedTo(width, height, focus);
    List<String> lines =
        text(drawing, square -> new Cell(square.equals(focus) ? MARKER : '.', Cell.Emphasis.NONE));

    assertThat(
            IntStream.range(0, lines.size())
                .filter(y -> lines.get(y).indexOf(MARKER) >= 0)
                .mapToObj(y -> drawing.squareAt(lines.get(y).indexOf(MARKER), y)))
        .containsExactly(Optional.of(focus));
  }

  @Property(seed = "1", tries = 50)
  void aClickOnABorderOrLabelOrOutsideFindsNothing(
      @ForAll @IntRange(min = 3, max = 26) int size,
      @ForAll @IntRange(min = 8, max = 200) int width,
      @ForAll @IntRange(min = 4, max = 70) int height) {
    BoardDrawing drawing = BoardDrawing.compact(size).fittedTo(width, height, new Square(0, 0));
    List<String> lines = text(drawing, square -> new Cell(MARKER, Cell.Emphasis.NONE));

    for (int y = -1; y <= lines.size(); y++) {
      String line = y >= 0 && y < lines.size() ? lines.get(y) : "";
      for (int x = -1; x <= width; x++) {
        boolean outside = x < 0 || x >= line.length();
        if (outside || (line.charAt(x) != ' ' && line.charAt(x) != MARKER)) {
          assertThat(drawing.squareAt(x, y)).isEmpty();
        }
      }
    }
  }

  private static List<String> text(BoardDrawing drawing, Function<Square, Cell> cells) {
    return drawing.draw(cells).stream().map(AttributedString::toString).toList();
  }
}
