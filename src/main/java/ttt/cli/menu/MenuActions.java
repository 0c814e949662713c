package ttt.cli.menu;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ttt.ai.Level;
import ttt.cli.commands.Options;
import ttt.cli.commands.Session;
import ttt.cli.commands.game.ConfigCommand;
import ttt.cli.commands.game.MatchCommand;
import ttt.cli.commands.game.PlayCommand;
import ttt.cli.commands.game.RulesCommand;
import ttt.cli.commands.game.TrainCommand;
import ttt.cli.commands.players.AddPlayerCommand;
import ttt.cli.commands.players.RemovePlayerCommand;
import ttt.cli.commands.players.RenamePlayerCommand;
import ttt.cli.commands.results.HistoryCommand;
import ttt.cli.commands.results.LeaderboardCommand;
import ttt.cli.commands.results.RecordCommand;
import ttt.cli.commands.results.ReplayCommand;
import ttt.cli.commands.results.ResetCommand;
import ttt.cli.commands.results.StatsCommand;
import ttt.cli.commands.results.VoidCommand;
import ttt.game.Rules;
import ttt.terminal.Console;

/** The menu's items. Each asks what it needs and then calls the use case that its command calls. */
final class MenuActions {
  private final Session session;
  private final Console console;
  private final MenuQuestions questions;

  MenuActions(Session session) {
    this.session = session;
    this.console = session.console();
    this.questions = new MenuQuestions(session);
  }

  /** The menu's headings, in the order shown. What takes something away comes last. */
  enum Group {
    GAMES("Games"),
    RESULTS("Results"),
    PLAYERS("Players"),
    SETTINGS("Settings"),
    REMOVALS("Reset and remove");

    final String heading;

    Group(String heading) {
      this.heading = heading;
    }
  }

  record Item(Group group, String label, Runnable action) {}

  /** Numbered from 1. Scripts rely on the order, so a new item goes at the end. */
  List<Item> items() {
    return List.of(
        new Item(Group.GAMES, "Play", this::play),
        new Item(Group.SETTINGS, "Set the board size", () -> askForSize().ifPresent(this::setSize)),
        new Item(Group.PLAYERS, "Add a player", this::addPlayer),
        new Item(
            Group.RESULTS,
            "Leaderboard",
            paged(() -> new LeaderboardCommand(session).show(Integer.MAX_VALUE))),
        new Item(Group.GAMES, "Rules", paged(() -> new RulesCommand(session).run())),
        new Item(
            Group.REMOVALS, "Reset the scores", () -> new ResetCommand(session).reset(List.of())),
        new Item(Group.GAMES, "Quick game, no names", this::playAsGuest),
        new Item(Group.GAMES, "Resume a game", () -> new PlayCommand(session).resumeLatest()),
        new Item(Group.SETTINGS, "Set the win length", this::setWinLength),
        new Item(Group.PLAYERS, "Rename a player", this::renamePlayer),
        new Item(Group.REMOVALS, "Remove a player", this::removePlayer),
        new Item(Group.RESULTS, "History", () -> listGames(List.of())),
        new Item(Group.RESULTS, "Head-to-head score", this::headToHead),
        new Item(
            Group.RESULTS,
            "Replay a game",
            () -> questions.game().ifPresent(new ReplayCommand(session)::replay)),
        new Item(
            Group.REMOVALS,
            "Void a game",
            () -> questions.game().ifPresent(new VoidCommand(session)::voidGame)),
        new Item(Group.SETTINGS, "Train the computer", () -> new TrainCommand(session).run()),
        new Item(Group.GAMES, "Play a match", this::playMatch),
        new Item(Group.RESULTS, "Player statistics", this::showStatistics),
        new Item(Group.RESULTS, "Record a result", this::recordResult));
  }

  private Runnable paged(Runnable report) {
    return () -> console.page(report);
  }

  private void play() {
    if (session.roster().players().size() < 2) {
      console.tell(
          "A game that counts needs at least two players: add them with 3.\nPlay the computer now, or press Enter to go back.");
    }
    questions
        .opponents("Who plays X, and goes first? ", "Who plays O? ")
        .ifPresent(new PlayCommand(session)::start);
  }

  private void playMatch() {
    questions
        .opponents("Who plays X in the first game? ", "Against whom? ")
        .ifPresent(
            names ->
                questions
                    .number("Best of how many games? ")
                    .ifPresent(games -> new MatchCommand(session).playBestOf(games, names)));
  }

  private void recordResult() {
    questions
        .opponents("Who played X? ", "Who played O? ")
        .ifPresent(
            names ->
                questions
                    .result(names)
                    .ifPresent(result -> new RecordCommand(session).record(names, result)));
  }

  private void playAsGuest() {
    String friend = "a friend at this keyboard";
    List<String> opponents = Stream.concat(Stream.of(friend), Level.seatNames().stream()).toList();
    questions
        .oneOf(opponents, "Against whom? ")
        .map(
            opponent ->
                opponent.equals(friend)
                    ? List.<String>of()
                    : List.of(Level.named(opponent).seatName()))
        .ifPresent(new PlayCommand(session)::start);
  }

  private Optional<Integer> askForSize() {
    return questions
        .number("Board size (" + Rules.MIN_SIZE + " to " + sizeLimit() + "): ")
        .map(size -> Rules.checkSize("The board size", size));
  }

  private void setSize(int size) {
    if (size <= sizeLimit()) {
      new ConfigCommand(session).setSize(size, null);
    } else if (console.confirm(
        "That is above the limit of " + sizeLimit() + ". Raise the limit to " + size + "?")) {
      new ConfigCommand(session).setSize(size, size);
    }
  }

  private int sizeLimit() {
    return session.roster().settings().maxSizeOrDefault();
  }

  private void setWinLength() {
    questions
        .ask("How many in a row win (a number, or line)? ")
        .ifPresent(length -> new ConfigCommand(session).setWinLength(Options.winLength(length)));
  }

  private void addPlayer() {
    questions.ask("Name: ").ifPresent(new AddPlayerCommand(session)::add);
  }

  private void renamePlayer() {
    questions
        .player("Rename whom? ")
        .ifPresent(
            name ->
                questions
                    .ask("New name: ")
                    .ifPresent(newName -> new RenamePlayerCommand(session).rename(name, newName)));
  }

  private void removePlayer() {
    questions
        .player("Remove whom? ")
        .map(List::of)
        .ifPresent(new RemovePlayerCommand(session)::remove);
  }

  private void showStatistics() {
    questions
        .player("Whose statistics? ")
        .ifPresent(name -> console.page(() -> new StatsCommand(session).show(name)));
  }

  private void headToHead() {
    questions.participants("First player: ", "Second player: ").ifPresent(this::listGames);
  }

  private void listGames(List<String> names) {
    console.page(() -> new HistoryCommand(session).list(names));
  }
}
