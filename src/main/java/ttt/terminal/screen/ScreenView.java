package ttt.terminal.screen;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jline.utils.AttributedString;
import ttt.ai.Hint;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.UserText;
import ttt.match.Match;
import ttt.match.Scene;
import ttt.terminal.Commentary;
import ttt.terminal.Console;
import ttt.terminal.GameView;
import ttt.terminal.MoveLoop;
import ttt.terminal.Palette;
import ttt.terminal.screen.Key.Named;

/** The game on a full screen, played with the arrow keys, the mouse or by typing. */
public final class ScreenView implements GameView {
  private static final int LONGEST_ENTRY = 24;

  private final boolean remote;
  private final GameLayout layout;
  private final Screen screen;

  public ScreenView(Console console, Match match) {
    this.remote = match.isRemote();
    this.layout = new GameLayout(match.scene(), match.offersRematch());
    this.screen = new Screen(console, layout);
  }

  @Override
  public void show(Scene scene) {
    layout.show(scene);
    screen.draw();
  }

  @Override
  public void refuse(String reason) {
    layout.say(new AttributedString(reason, Palette.LOSS));
  }

  @Override
  public void help() {
    layout.say(new AttributedString(Commentary.HELP));
  }

  @Override
  public void hint(Hint hint) {
    layout.pointAt(hint.move());
    layout.say(new AttributedString(Commentary.hint(hint)));
  }

  @Override
  public Optional<String> read(CompletableFuture<?> change) {
    while (true) {
      Optional<Key> key = screen.nextKey(change::isDone);
      Optional<String> entry = key.flatMap(this::press);
      if (key.isEmpty() || entry.isPresent()) {
        return entry;
      }
    }
  }

  @Override
  public boolean listensOutOfTurn(Match match) {
    return true;
  }

  @Override
  public boolean wantsRematch(Match match) {
    while (match.offersRematch()) {
      Key key = screen.nextKey(match.nextChange()::isDone).orElse(null);
      String typed = key instanceof Key.Typed letter ? UserText.fold(letter.text()) : "";
      if (key == null) {
        match.catchUp();
        show(match.scene());
      } else if (typed.equals("r") || (key == Named.ENTER && match.scene().series() != null)) {
        return true;
      } else if (typed.equals("q")
          || key == Named.ENTER
          || key == Named.ESCAPE
          || key == Named.END_OF_INPUT) {
        break;
      }
    }
    return false;
  }

  @Override
  public void close() {
    screen.close();
  }

  /** The entry that a key completes, if any. */
  private Optional<String> press(Key key) {
    String typed = layout.typed();
    if (key instanceof Key.Click click) {
      return layout.squareAt(click).flatMap(this::choose);
    }
    if (key instanceof Key.Typed more) {
      layout.type(typed.length() < LONGEST_ENTRY ? (typed + more.text()).stripLeading() : typed);
      return Optional.empty();
    }
    switch ((Named) key) {
      case ENTER -> {
        layout.type("");
        return typed.isEmpty() ? choose(layout.cursor()) : Optional.of(typed);
      }
      case END_OF_INPUT -> {
        return Optional.of(MoveLoop.QUIT);
      }
      case BACKSPACE -> layout.type(typed.replaceFirst(".$", ""));
      case REDRAW -> {}
      case ESCAPE -> layout.type("");
      case UP -> layout.moveCursor(0, 1);
      case DOWN -> layout.moveCursor(0, -1);
      case LEFT -> layout.moveCursor(-1, 0);
      case RIGHT -> layout.moveCursor(1, 0);
      case HOME -> layout.moveCursor(-Rules.MAX_SIZE, 0);
      case END -> layout.moveCursor(Rules.MAX_SIZE, 0);
    }
    return Optional.empty();
  }

  /** Online there is no undo, so a stray Enter or click must not be kept for the next turn. */
  private Optional<String> choose(Square square) {
    layout.type("");
    layout.pointAt(square);
    if (remote && !layout.isTurnHere()) {
      refuse("It is not your turn.");
      return Optional.empty();
    }
    return Optional.of(square.toString());
  }
}
