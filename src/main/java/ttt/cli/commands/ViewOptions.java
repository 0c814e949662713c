package ttt.cli.commands;

import picocli.CommandLine.Option;
import ttt.ai.Computers;
import ttt.match.Match;
import ttt.match.Scene;
import ttt.terminal.Console;
import ttt.terminal.GameView;
import ttt.terminal.MoveLoop;
import ttt.terminal.line.JsonView;
import ttt.terminal.line.LineView;
import ttt.terminal.screen.ScreenView;

/** The options that choose how a game is shown, and the playing of a match in that view. */
public final class ViewOptions {
  @Option(names = "--plain", description = "Play line by line, as suits a screen reader.")
  boolean plain;

  @Option(names = "--json", description = "Print games as JSON objects, one a line.")
  public boolean json;

  public void applyTo(Console console) {
    if (plain || json) {
      console.bePlain();
    }
  }

  /**
   * Plays the match and returns its last scene.
   *
   * @param readsInput false to leave standard input untouched
   */
  public Scene play(Match match, Computers computers, boolean readsInput, Console console) {
    try (GameView view = view(match, readsInput, console)) {
      return new MoveLoop(view, computers).play(match);
    }
  }

  private GameView view(Match match, boolean readsInput, Console console) {
    if (json) {
      return new JsonView(console, readsInput);
    }
    boolean fullScreen = console.canUseFullScreen() && !match.scene().state().isOver();
    return fullScreen ? new ScreenView(console, match) : new LineView(console, readsInput);
  }
}
