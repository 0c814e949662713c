package ttt.terminal;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import ttt.ai.Computers;
import ttt.ai.Hint;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.match.Match;
import ttt.match.MatchState;
import ttt.match.Scene;
import ttt.match.Stakes;

/**
 * Plays a match through a view: the one loop for local and online games, on any kind of terminal.
 */
public final class MoveLoop {
  public static final String QUIT = "quit";

  /** What can be done without waiting for one's turn. */
  private static final Set<String> ANY_TIME = Set.of(QUIT, "help", "resign", "claim");

  private final GameView view;
  private final Computers computers;

  /** Entries typed ahead of their turn. */
  private final Queue<String> held = new ArrayDeque<>();

  /** The computers give hints. */
  public MoveLoop(GameView view, Computers computers) {
    this.view = view;
    this.computers = computers;
  }

  /** Plays the match and any rematches, and returns the last one's final scene. */
  public Scene play(Match first) {
    for (Match match = first; ; match = match.rematch()) {
      held.clear();
      playOne(match);
      if (!match.scene().state().isOver() || !view.wantsRematch(match)) {
        return match.scene();
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // A scene is replaced when it changes.
  private void playOne(Match match) {
    Scene shown = null;
    while (true) {
      Scene scene = match.scene();
      if (scene != shown) {
        view.show(scene);
        shown = scene;
      }
      if (scene.turn() == Scene.Turn.ENDED) {
        return;
      }
      try {
        Optional<String> entry = nextEntry(match, scene.turn() == Scene.Turn.HERE);
        if (entry.isEmpty()) {
          match.catchUp();
        } else if (entry.get().equals(QUIT)) {
          return;
        } else {
          obey(entry.get(), match);
        }
      } catch (RefusedException refusal) {
        view.refuse(String.valueOf(refusal.getMessage()));
      }
    }
  }

  /** The next entry to act on; empty if the match has changed first. */
  private Optional<String> nextEntry(Match match, boolean due) {
    if (due && !held.isEmpty()) {
      return Optional.of(held.remove());
    }
    if (!due && !view.listensOutOfTurn(match)) {
      match.nextChange().exceptionally(failure -> null).join();
      return Optional.empty();
    }
    while (true) {
      Optional<String> entry = view.read(match.nextChange()).map(typed -> entryOf(typed, match));
      if (entry.isEmpty() || due) {
        return entry;
      }
      // A script's quit runs after its queued moves. Online, or with no turn to come, it runs at
      // once.
      if (ANY_TIME.contains(entry.get())
          && (held.isEmpty() || match.isRemote() || !hasATurnComing(match))) {
        return entry;
      }
      if (match.isRemote() && !entry.get().isEmpty()) {
        view.refuse(
            "It is not your turn yet. "
                + UserText.quote(entry.get())
                + " will be played when it is.");
      }
      held.add(entry.get());
    }
  }

  /** A {@code q} means quit, unless it could be half a move. */
  private static String entryOf(String typed, Match match) {
    String entry = UserText.fold(typed);
    int size = match.scene().state().game().rules().size();
    return entry.equals("q") && !Notation.isColumn(entry, size) ? QUIT : entry;
  }

  private static boolean hasATurnComing(Match match) {
    return match.scene().state().seats().hasPerson();
  }

  private void obey(String entry, Match match) {
    MatchState state = match.scene().state();
    switch (entry) {
      case "" -> {}
      case "help" -> view.help();
      case "hint" -> view.hint(hint(match));
      case "undo" -> match.undo();
      case "draw" -> match.draw();
      case "resign" -> match.resign();
      case "claim" -> match.claim();
      default -> match.play(Notation.square(entry, state.game().rules().size()));
    }
  }

  private Hint hint(Match match) {
    MatchState state = match.scene().state();
    if (state.stakes() == Stakes.COUNTED) {
      throw new RefusedException(
          "There are no hints in a game that counts. Use --practice to get them.");
    }
    match.noteHint();
    return Hint.of(state.game(), computers);
  }
}
