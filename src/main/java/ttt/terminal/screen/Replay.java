package ttt.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import ttt.ai.Review;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.match.MatchState;
import ttt.terminal.BoardDrawing;
import ttt.terminal.Cell;
import ttt.terminal.Commentary;
import ttt.terminal.Console;
import ttt.terminal.GameSummary;
import ttt.terminal.Palette;
import ttt.terminal.ReviewText;
import ttt.terminal.Scale;

/**
 * A finished game move by move, with its mistakes: stepped through on a screen, or printed whole.
 */
public final class Replay {
  private static final int FOOTING_LINES = 4;

  private final FinishedGame record;
  private final MatchState end;
  private final Review review;
  private final int length;

  public Replay(FinishedGame record, Review review) {
    this.record = record;
    this.end = MatchState.of(record);
    this.review = review;
    this.length = end.game().moves().size();
  }

  public void print(Console console) {
    console.print(GameSummary.of(record));
    if (record.outcome().ending() != Outcome.Ending.REPORTED) {
      console.print(record.rules().describe());
    }
    var game = new TicTacToe(record.rules());
    for (Square move : end.game().moves()) {
      game = game.play(move);
      console.print("");
      console.print(captions(game));
      console.print(
          BoardDrawing.whole(record.rules().size(), Scale.PLAIN).draw(Cell.of(game, null)));
    }
    console.print("");
    ReviewText.unjudged(review.unjudged()).ifPresent(console::print);
    console.print(Commentary.ending(end));
    console.print(Commentary.result(end));
  }

  public void step(Console console) {
    var stepper = new Stepper();
    try (var screen = new Screen(console, stepper)) {
      for (Key key = screen.nextKey(); !isLeaving(key); key = screen.nextKey()) {
        stepper.press(key);
      }
    }
  }

  private static boolean isLeaving(Key key) {
    return key == Key.Named.ESCAPE
        || key == Key.Named.END_OF_INPUT
        || (key instanceof Key.Typed typed && typed.text().equalsIgnoreCase("q"));
  }

  private List<AttributedString> captions(TicTacToe game) {
    int number = game.moves().size();
    List<AttributedString> lines = new ArrayList<>();
    lines.add(
        new AttributedString(
            Commentary.lastMove(record.seats(), game)
                .map(move -> "Move " + number + " of " + length + ": " + move)
                .orElse("Before the first move.")));
    review.mistakes().stream()
        .filter(mistake -> mistake.number() == number)
        .map(mistake -> new AttributedString(ReviewText.mistake(mistake), Palette.LOSS))
        .forEach(lines::add);
    return lines;
  }

  private final class Stepper implements Screen.Content {
    private final BoardPage page = new BoardPage(record.rules().size());
    private volatile TicTacToe game = new TicTacToe(record.rules());

    void press(Key key) {
      int number = game.moves().size();
      int wanted =
          !(key instanceof Key.Named named)
              ? number + 1
              : switch (named) {
                case LEFT, BACKSPACE -> number - 1;
                case UP, HOME -> 0;
                case DOWN, END -> length;
                default -> number + 1;
              };
      game = end.game().rewoundTo(Math.max(0, Math.min(wanted, length)));
    }

    @Override
    public Screen.Frame layOut(int columns, int rows) {
      List<AttributedString> heading =
          List.of(
              new AttributedString(GameSummary.of(record)),
              new AttributedString(record.rules().describe(), Palette.QUIET));
      List<AttributedString> footing = notes();
      footing.add(
          new AttributedString(
              "Left and Right step, Up and Down jump to the ends, q leaves", Palette.QUIET));
      return new Screen.Frame(
          page.layOut(
              heading,
              Cell.of(game, null),
              game.lastMove().orElse(new Square(0, 0)),
              footing,
              FOOTING_LINES,
              columns,
              rows),
          -1);
    }

    @Override
    public List<AttributedString> linesAfterExit() {
      List<AttributedString> lines =
          new ArrayList<>(BoardDrawing.compact(record.rules().size()).draw(Cell.of(game, null)));
      lines.addAll(notes());
      return lines;
    }

    private List<AttributedString> notes() {
      List<AttributedString> notes = captions(game);
      int number = game.moves().size();
      if (number == 0 || number == length || review.unjudged().contains(number)) {
        ReviewText.unjudged(review.unjudged())
            .ifPresent(text -> notes.add(new AttributedString(text, Palette.QUIET)));
      }
      if (number == length) {
        notes.add(new AttributedString(Commentary.result(end), AttributedStyle.BOLD));
      }
      return notes;
    }
  }
}
