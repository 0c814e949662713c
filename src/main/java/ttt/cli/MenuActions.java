package ttt.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import ttt.ai.Level;
import ttt.club.FinishedGame;
import ttt.club.Player;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.UserText;
import ttt.terminal.Commentary;
import ttt.terminal.Console;

/** The menu's items. Each asks what it needs and then runs a command; an empty answer goes back. */
final class MenuActions {
  private static final int MOST_NAMES_LISTED = 40;
  private static final int GAMES_LISTED = 10;

  private final Session session;
  private final Console console;

  MenuActions(Session session) {
    this.session = session;
    this.console = session.console();
  }

  record Item(String label, Runnable action) {}

  /** Numbered from 1. Scripts rely on the order. */
  List<Item> items() {
    return List.of(
        new Item("Play", this::play),
        new Item("Set the board size", this::setSize),
        new Item("Add a player", this::addPlayer),
        new Item("Leaderboard", () -> run("leaderboard", "--all")),
        new Item("Rules", () -> run("rules")),
        new Item("Reset the scores", () -> run("reset")),
        new Item("Quick game, with no names", this::playAsGuest),
        new Item("Resume an unfinished game", () -> run("play", "--resume")),
        new Item(
            "Set the win length",
            () ->
                ask("How many in a row win (a number, or line)? ")
                    .ifPresent(length -> run("config", "--win-length=" + length))),
        new Item(
            "Rename a player",
            () ->
                choosePlayer("Rename whom? ")
                    .ifPresent(
                        name ->
                            ask("New name: ")
                                .ifPresent(newName -> run("rename-player", "--", name, newName)))),
        new Item(
            "Remove a player",
            () ->
                choosePlayer("Remove whom? ").ifPresent(name -> run("remove-player", "--", name))),
        new Item("History", () -> run("history")),
        new Item(
            "Head-to-head score",
            () -> chooseTwo(names(), "First player: ", "Second player: ", "history")),
        new Item("Replay a game", () -> chooseGame().ifPresent(id -> run("replay", "--", id))),
        new Item("Void a game", () -> chooseGame().ifPresent(id -> run("void", "--", id))),
        new Item("Teach computer:trained", () -> run("train")));
  }

  /** The entry that a number from 1 stands for. */
  static <T> Optional<T> pick(List<T> entries, String number) {
    int index = number.matches("\\d{1,6}\\.?") ? Integer.parseInt(number.replace(".", "")) - 1 : -1;
    return index >= 0 && index < entries.size()
        ? Optional.of(entries.get(index))
        : Optional.empty();
  }

  private void play() {
    List<String> names = names();
    if (names.size() < 2) {
      console.tell(
          "A game that counts needs at least two players: add them with 3.\nPlay the computer now, or press Enter to go back.");
    }
    chooseTwo(names, "Who plays X, and goes first? ", "Who plays O? ", "play");
  }

  /** The space, which is trimmed again, keeps a name of {@code -} from meaning standard input. */
  private void addPlayer() {
    ask("Name: ").ifPresent(name -> run("add-player", "--", " " + name));
  }

  private void playAsGuest() {
    String friend = "a friend at this keyboard";
    List<String> opponents = Stream.concat(Stream.of(friend), Level.seatNames().stream()).toList();
    list(opponents);
    choose(opponents, "Against whom? ")
        .ifPresent(
            opponent ->
                run(
                    opponent.equals(friend)
                        ? new String[] {"play"}
                        : new String[] {"play", Level.named(opponent).seatName()}));
  }

  private void setSize() {
    int limit = session.roster().settings().maxSizeOrDefault();
    ask("Board size (" + Rules.MIN_SIZE + " to " + limit + "): ")
        .map(UserText::fold)
        .ifPresent(
            typed -> {
              if (!typed.matches("\\d{1,9}")) {
                throw new RefusedException(
                    UserText.quote(typed) + " is not a size. Type a number, such as 4.");
              }
              int size = Rules.checkSize("The board size", Integer.parseInt(typed));
              if (size <= limit) {
                run("config", "--size=" + size);
              } else if (console.confirm(
                  "That is above the limit of " + limit + ". Raise the limit to " + size + "?")) {
                run("config", "--size=" + size, "--max-size=" + size);
              }
            });
  }

  private void chooseTwo(
      List<String> names, String firstQuestion, String secondQuestion, String command) {
    List<String> choices = Stream.concat(names.stream(), Level.seatNames().stream()).toList();
    list(choices);
    choose(choices, firstQuestion)
        .ifPresent(
            first ->
                choose(choices, secondQuestion)
                    .ifPresent(second -> run(command, "--", first, second)));
  }

  private Optional<String> choosePlayer(String question) {
    List<String> names = names();
    if (names.isEmpty()) {
      throw new RefusedException("There are no players yet: add one with 3.");
    }
    list(names);
    return choose(names, question);
  }

  private Optional<String> chooseGame() {
    List<FinishedGame> games = session.history().latest(GAMES_LISTED);
    if (games.isEmpty()) {
      throw new RefusedException("There is no finished game yet.");
    }
    list(games.stream().map(Commentary::summary).toList());
    return choose(games.stream().map(FinishedGame::id).toList(), "Which game (number or id)? ");
  }

  /** By name or by number; a player who is called 2 is meant by 2. */
  private Optional<String> choose(List<String> choices, String question) {
    return ask(question)
        .map(
            answer ->
                choices.contains(answer)
                    ? answer
                    : pick(choices, UserText.fold(answer)).orElse(answer));
  }

  private void list(List<String> choices) {
    for (int i = 0; i < Math.min(choices.size(), MOST_NAMES_LISTED); i++) {
      console.print(String.format(Locale.ROOT, "%2d  %s", i + 1, choices.get(i)));
    }
    if (choices.size() > MOST_NAMES_LISTED) {
      console.print("    There are more: type any name.");
    }
  }

  private List<String> names() {
    return session.roster().players().stream().map(Player::name).toList();
  }

  private Optional<String> ask(String question) {
    return console.ask(question).map(UserText::trim).filter(answer -> !answer.isEmpty());
  }

  private void run(String... args) {
    session.run(args);
  }
}
