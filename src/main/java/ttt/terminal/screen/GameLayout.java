package ttt.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;
import ttt.club.Seats;
import ttt.game.Mark;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.match.MatchState;
import ttt.match.Scene;
import ttt.terminal.BoardDrawing;
import ttt.terminal.Cell;
import ttt.terminal.Commentary;
import ttt.terminal.Palette;

/**
 * What the full screen shows of a match: header, board, cursor, messages and the text being typed.
 */
final class GameLayout implements Screen.Content {
  private static final int FOOTER_LINES = 4;
  private static final String PROMPT = "> ";

  private final boolean asksForRematch;
  private final BoardPage page;
  private final RunningScore score = new RunningScore();
  private volatile Scene scene;
  private Square cursor;
  private String typed = "";
  private @Nullable AttributedString message;

  GameLayout(Scene first, boolean asksForRematch) {
    int size = first.state().game().rules().size();
    this.asksForRematch = asksForRematch;
    this.page = new BoardPage(size);
    this.scene = first;
    this.cursor = new Square(size / 2, size / 2);
  }

  void show(Scene next) {
    scene = next;
    message = null;
    score.count(next.state());
    if (!page.showsWholeBoard()) {
      game().lastMove().ifPresent(this::pointAt);
    }
  }

  void say(AttributedString text) {
    message = text;
  }

  boolean isTurnHere() {
    return scene.turn() == Scene.Turn.HERE;
  }

  String typed() {
    return typed;
  }

  void type(String text) {
    typed = text;
  }

  Square cursor() {
    return cursor;
  }

  void pointAt(Square square) {
    cursor = square;
  }

  /** Moving the cursor drops what was typed, so that Enter plays the square that is pointed at. */
  void moveCursor(int right, int up) {
    int last = game().rules().size() - 1;
    cursor =
        new Square(
            Math.max(0, Math.min(cursor.column() + right, last)),
            Math.max(0, Math.min(cursor.row() + up, last)));
    typed = "";
  }

  Optional<Square> squareAt(Key.Click click) {
    return page.squareAt(click);
  }

  @Override
  public Screen.Frame layOut(int columns, int rows) {
    boolean ended = scene.turn() == Scene.Turn.ENDED;
    List<AttributedString> header = new ArrayList<>(List.of(title()));
    Commentary.opening(scene.state())
        .forEach(line -> header.add(new AttributedString(line, Palette.QUIET)));
    List<AttributedString> footer =
        new ArrayList<>(List.of(AttributedString.EMPTY, news(), status()));
    if (!ended) {
      footer.add(new AttributedString(PROMPT + typed));
    }
    List<AttributedString> lines =
        page.layOut(
            header,
            Cell.of(game(), ended ? null : cursor),
            cursor,
            footer,
            FOOTER_LINES,
            columns,
            rows);
    return new Screen.Frame(lines, ended ? -1 : lines.get(lines.size() - 1).columnLength());
  }

  @Override
  public List<AttributedString> linesAfterExit() {
    MatchState state = scene.state();
    List<AttributedString> lines = new ArrayList<>(List.of(title()));
    lines.addAll(BoardDrawing.compact(game().rules().size()).draw(Cell.of(game(), null)));
    if (scene.turn() == Scene.Turn.ENDED) {
      lines.add(news());
    }
    if (state.isOver()) {
      lines.add(new AttributedString(Commentary.result(state)));
    }
    return lines;
  }

  private TicTacToe game() {
    return scene.state().game();
  }

  private AttributedString title() {
    Seats seats = scene.state().seats();
    if (scene.turn() == Scene.Turn.WAITING && seats.hasEmptySeat()) {
      return name(Mark.X);
    }
    return new AttributedStringBuilder()
        .append(name(Mark.X))
        .append(" vs ")
        .append(name(Mark.O))
        .append(
            scene.series() == null ? score.describe() : "   " + Commentary.series(scene.series()))
        .toAttributedString();
  }

  private AttributedString name(Mark side) {
    return new AttributedString(Commentary.named(scene.state().seats(), side), Palette.of(side));
  }

  private AttributedString news() {
    MatchState state = scene.state();
    if (scene.turn() == Scene.Turn.ENDED) {
      return new AttributedString(
          Commentary.ending(state)
              + Commentary.firstWin(scene).map(line -> "\n" + line).orElse("")
              + (scene.notice() == null ? "" : "\n" + scene.notice()),
          AttributedStyle.BOLD);
    }
    if (message != null) {
      return message;
    }
    if (scene.turn() == Scene.Turn.WAITING) {
      return new AttributedStringBuilder()
          .append(Commentary.waiting(scene))
          .append(scene.notice() == null ? "" : "\n" + scene.notice(), Palette.DRAW)
          .toAttributedString();
    }
    if (scene.notice() != null) {
      return new AttributedString(scene.notice(), Palette.DRAW);
    }
    return new AttributedString(
        game().isDead() ? Commentary.DEAD : Commentary.lastMove(state.seats(), game()).orElse(""));
  }

  private AttributedString status() {
    var line = new AttributedStringBuilder();
    switch (scene.turn()) {
      case HERE ->
          line.append(name(game().toMove()))
              .append(" to move.")
              .append("  Arrows and Enter, click, or type: b2, help, quit", Palette.QUIET);
      case ELSEWHERE, WATCHED ->
          line.append("Waiting for ")
              .append(name(game().toMove()))
              .append(".")
              .append("  Type quit to leave", Palette.QUIET);
      case WAITING ->
          line.append("Type quit to leave it open, or resign to call it off", Palette.QUIET);
      case ENDED -> line.append(afterGame());
    }
    return line.toAttributedString();
  }

  private String afterGame() {
    if (scene.series() != null) {
      return "Press Enter for the next game, or q to stop.";
    }
    return asksForRematch ? "Press r for a rematch with the sides swapped, or q to leave." : "";
  }
}
