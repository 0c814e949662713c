package ttt.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ttt.ai.Level;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.UserText;
import ttt.terminal.Console;

/** The menu's items. Each asks what it needs and then runs a command. */
final class MenuActions {
  private final Session session;
  private final Console console;
  private final MenuQuestions questions;

  MenuActions(Session session) {
    this.session = session;
    this.console = session.console();
    this.questions = new MenuQuestions(session);
  }

  record Item(String label, Runnable action) {}

  /** Numbered from 1. Scripts rely on the order. */
  List<Item> items() {
    return List.of(
        new Item("Play", this::play),
        new Item("Set the board size", () -> askForSize().ifPresent(this::setSize)),
        new Item("Add a player", this::addPlayer),
        new Item("Leaderboard", () -> run("leaderboard", "--all")),
        new Item("Rules", () -> run("rules")),
        new Item("Reset the scores", () -> run("reset")),
        new Item("Quick game, with no names", this::playAsGuest),
        new Item("Resume an unfinished game", () -> run("play", "--resume")),
        new Item("Set the win length", this::setWinLength),
        new Item("Rename a player", this::renamePlayer),
        new Item("Remove a player", this::removePlayer),
        new Item("History", () -> run("history")),
        new Item("Head-to-head score", this::headToHead),
        new Item("Replay a game", () -> questions.game().ifPresent(id -> run("replay", "--", id))),
        new Item("Void a game", () -> questions.game().ifPresent(id -> run("void", "--", id))),
        new Item("Teach computer:trained", () -> run("train")));
  }

  private void play() {
    if (session.roster().players().size() < 2) {
      console.tell(
          "A game that counts needs at least two players: add them with 3.\nPlay the computer now, or press Enter to go back.");
    }
    questions
        .opponents("Who plays X, and goes first? ", "Who plays O? ")
        .ifPresent(names -> run("play", "--", names.get(0), names.get(1)));
  }

  private void playAsGuest() {
    String friend = "a friend at this keyboard";
    List<String> opponents = Stream.concat(Stream.of(friend), Level.seatNames().stream()).toList();
    questions
        .oneOf(opponents, "Against whom? ")
        .ifPresent(
            opponent ->
                run(
                    opponent.equals(friend)
                        ? new String[] {"play"}
                        : new String[] {"play", Level.named(opponent).seatName()}));
  }

  private Optional<Integer> askForSize() {
    return questions
        .ask("Board size (" + Rules.MIN_SIZE + " to " + sizeLimit() + "): ")
        .map(UserText::fold)
        .map(
            typed -> {
              if (!typed.matches("\\d{1,9}")) {
                throw new RefusedException(
                    UserText.quote(typed) + " is not a size. Type a number, such as 4.");
              }
              return Rules.checkSize("The board size", Integer.parseInt(typed));
            });
  }

  private void setSize(int size) {
    if (size <= sizeLimit()) {
      run("config", "--size=" + size);
    } else if (console.confirm(
        "That is above the limit of " + sizeLimit() + ". Raise the limit to " + size + "?")) {
      run("config", "--size=" + size, "--max-size=" + size);
    }
  }

  private int sizeLimit() {
    return session.roster().settings().maxSizeOrDefault();
  }

  private void setWinLength() {
    questions
        .ask("How many in a row win (a number, or line)? ")
        .ifPresent(length -> run("config", "--win-length=" + length));
  }

  /** The space, which is trimmed again, keeps a name of {@code -} from meaning standard input. */
  private void addPlayer() {
    questions.ask("Name: ").ifPresent(name -> run("add-player", "--", " " + name));
  }

  private void renamePlayer() {
    questions
        .player("Rename whom? ")
        .ifPresent(
            name ->
                questions
                    .ask("New name: ")
                    .ifPresent(newName -> run("rename-player", "--", name, newName)));
  }

  private void removePlayer() {
    questions.player("Remove whom? ").ifPresent(name -> run("remove-player", "--", name));
  }

  private void headToHead() {
    questions
        .participants("First player: ", "Second player: ")
        .ifPresent(names -> run("history", "--", names.get(0), names.get(1)));
  }

  private void run(String... args) {
    session.run(args);
  }
}
