package ttt.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.FirstWin;
import ttt.game.Square;
import ttt.match.MatchState;
import ttt.match.Scene;
import ttt.match.Stakes;
import ttt.terminal.States;

class GameLayoutTest {
  private final GameLayout layout = layout(States.empty(3));

  @Test
  void theCursorStartsInTheCentre() {
    assertThat(layout.cursor()).hasToString("b2");
  }

  @Test
  void theCursorStopsAtTheEdge() {
    layout.moveCursor(5, -5);
    assertThat(layout.cursor()).hasToString("c1");
  }

  @Test
  void movingTheCursorDropsTypedText() {
    layout.type("a1");
    layout.moveCursor(1, 0);
    assertThat(layout.typed()).isEmpty();
  }

  @Test
  void typedTextFollowsThePrompt() {
    layout.type("a1");
    assertThat(text(layout)).last().isEqualTo("> a1");
  }

  @Test
  void aMessageLastsUntilTheNextScene() {
    layout.say(new AttributedString("Taken."));
    assertThat(text(layout)).contains("Taken.");
    layout.show(States.scene(States.after("b2")));
    assertThat(text(layout)).doesNotContain("Taken.");
  }

  @Test
  void aFinishedGameOffersARematch() {
    assertThat(text(layout(States.after(States.X_WINS))))
        .last()
        .asString()
        .startsWith("Press r for a rematch");
  }

  @Test
  void aFirstWinIsCelebrated() {
    layout.show(
        new Scene(
            States.after(States.X_WINS), Scene.Turn.ENDED, null, null, null, FirstWin.UNAIDED));
    assertThat(text(layout)).anyMatch(line -> line.startsWith("Your first unaided win"));
  }

  @Test
  void aGameShownTwiceIsScoredOnce() {
    layout.show(States.scene(States.after(States.X_WINS)));
    layout.show(States.scene(States.after(States.X_WINS)));
    assertThat(text(layout)).first().isEqualTo("Ann (X) vs Bob (O)   Score 1-0");
  }

  @Test
  void theResultStaysInTheTerminal() {
    assertThat(layout(States.after(States.X_WINS)).linesAfterExit())
        .last()
        .hasToString("Winner: Ann");
  }

  @Test
  void aScrolledBoardFollowsTheLastMove() {
    GameLayout large = layout(States.empty(26));
    large.layOut(40, 20);
    large.show(States.scene(States.empty(26).play(new Square(25, 25))));
    assertThat(large.cursor()).hasToString("z26");
  }

  @Test
  void aNoticeDoesNotHideTheLinkToShare() {
    MatchState open =
        new MatchState(
            "first",
            new Seats(States.SEATS.x(), Seat.parse("", null)),
            States.empty(3).game(),
            Stakes.COUNTED,
            null);
    layout.show(new Scene(open, Scene.Turn.WAITING, "http://club/game/a", "A notice."));
    assertThat(text(layout)).contains("http://club/game/a", "A notice.");
  }

  @Test
  void fifteenRowsFitTheUsualWindow() {
    assertThat(String.join("\n", text(layout(States.empty(15)))))
        .contains("Ann (X) vs", "15 ┃", " 1 ┃");
  }

  @Test
  void aClickOnTheCursorFindsItsSquare() {
    layout.pointAt(new Square(2, 0));
    List<String> lines = text(layout);
    int row =
        IntStream.range(0, lines.size())
            .filter(y -> lines.get(y).contains("<"))
            .findFirst()
            .orElseThrow();
    assertThat(layout.squareAt(new Key.Click(lines.get(row).indexOf('<'), row)))
        .contains(new Square(2, 0));
  }

  @Property(seed = "1", tries = 200)
  void theFrameFitsTheWindow(
      @ForAll @IntRange(min = 3, max = 26) int size,
      @ForAll @IntRange(min = 30, max = 200) int columns,
      @ForAll @IntRange(min = 12, max = 70) int rows) {
    assertThat(layout(States.empty(size)).layOut(columns, rows).lines())
        .hasSizeLessThanOrEqualTo(rows)
        .allMatch(line -> line.columnLength() <= columns);
  }

  private static GameLayout layout(MatchState state) {
    return new GameLayout(States.scene(state), /* asksForRematch= */ true);
  }

  private static List<String> text(GameLayout layout) {
    return layout.layOut(80, 24).lines().stream().map(AttributedString::toString).toList();
  }
}
