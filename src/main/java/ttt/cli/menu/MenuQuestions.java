package ttt.cli.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ttt.ai.Level;
import ttt.cli.commands.Newcomers;
import ttt.cli.commands.Seating;
import ttt.cli.commands.Session;
import ttt.club.history.FinishedGame;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.club.roster.UnknownPlayerException;
import ttt.game.RefusedException;
import ttt.game.Result;
import ttt.game.UserText;
import ttt.terminal.Console;
import ttt.terminal.GameSummary;

/** Asks what a menu item needs to know. An empty answer goes back to the menu. */
final class MenuQuestions {
  private static final int MOST_CHOICES_LISTED = 40;
  private static final int LONGEST_SINGLE_COLUMN = 10;
  private static final int GAMES_LISTED = 10;

  private final Session session;
  private final Console console;

  MenuQuestions(Session session) {
    this.session = session;
    this.console = session.console();
  }

  static String numbered(int number, String label) {
    return String.format(Locale.ROOT, "%2d  %s", number, label);
  }

  /** The entry that a number from 1 stands for. */
  static <T> Optional<T> pick(List<T> entries, String number) {
    int index = number.matches("\\d{1,6}\\.?") ? Integer.parseInt(number.replace(".", "")) - 1 : -1;
    return index >= 0 && index < entries.size()
        ? Optional.of(entries.get(index))
        : Optional.empty();
  }

  Optional<String> ask(String question) {
    return console.ask(question).map(UserText::trim).filter(answer -> !answer.isEmpty());
  }

  Optional<Integer> number(String question) {
    return ask(question)
        .map(UserText::fold)
        .map(
            typed -> {
              if (!typed.matches("\\d{1,9}")) {
                throw new RefusedException(
                    UserText.quote(typed) + " is not a number. Type one such as 5.");
              }
              return Integer.parseInt(typed);
            });
  }

  Optional<String> oneOf(List<String> choices, String question) {
    list(choices);
    return choose(choices, question);
  }

  Optional<String> player(String question) {
    List<String> names = playerNames().toList();
    if (names.isEmpty()) {
      throw new RefusedException("There are no players yet: add one with 3.");
    }
    list(names);
    return chooseUntil(name -> isPlayer(name, /* orComputer= */ false), names, question);
  }

  /** Two players or computers for a new game, in which a newcomer is welcome. */
  Optional<List<String>> opponents(String firstQuestion, String secondQuestion) {
    return two(
        name -> Newcomers.offerToAdd(name, session).isPresent(), firstQuestion, secondQuestion);
  }

  /** Two players or computers whose games are wanted. */
  Optional<List<String>> participants(String firstQuestion, String secondQuestion) {
    return two(name -> isPlayer(name, /* orComputer= */ true), firstQuestion, secondQuestion);
  }

  /** How a game between two seats, X first, ended. */
  Optional<Result> result(List<String> seats) {
    list(List.of(seats.get(0) + " won", seats.get(1) + " won", "It was a draw"));
    return ask("How did it end? ")
        .map(
            answer ->
                pick(List.of(Result.values()), UserText.fold(answer))
                    .orElseThrow(
                        () -> new RefusedException("Type 1, 2 or 3. Nothing was recorded.")));
  }

  /** The id of a finished game. */
  Optional<String> game() {
    List<FinishedGame> games = session.history().latest(GAMES_LISTED);
    if (games.isEmpty()) {
      throw new RefusedException("There is no finished game yet.");
    }
    list(
        games.stream()
            .map(
                game ->
                    GameSummary.of(
                        game, Console.USUAL_COLUMNS - numbered(GAMES_LISTED, "").length()))
            .toList());
    return choose(games.stream().map(FinishedGame::id).toList(), "Which game (number or id)? ");
  }

  private Optional<List<String>> two(
      Predicate<String> isPlayer, String firstQuestion, String secondQuestion) {
    List<String> choices = Stream.concat(playerNames(), Level.seatNames().stream()).toList();
    Predicate<String> isSeat = name -> Names.isComputer(name) || isPlayer.test(name);
    list(choices);
    return chooseUntil(isSeat, choices, firstQuestion)
        .flatMap(
            first ->
                chooseUntil(isSeat, choices, secondQuestion).map(second -> List.of(first, second)));
  }

  /**
   * A person is asked again after a slip. A script is not, since its next line would be used up.
   */
  private Optional<String> chooseUntil(
      Predicate<String> isGood, List<String> choices, String question) {
    Optional<String> answer = choose(choices, question);
    while (console.isInteractive() && answer.isPresent() && !isGood.test(answer.get())) {
      answer = choose(choices, question);
    }
    return answer;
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

  private boolean isPlayer(String name, boolean orComputer) {
    try {
      session.roster().require(name);
      return true;
    } catch (UnknownPlayerException unknown) {
      console.tell(
          (orComputer ? Seating.meantForComputer(unknown).orElse(unknown) : unknown).problem());
      return false;
    }
  }

  private void list(List<String> choices) {
    List<String> entries = new ArrayList<>();
    for (int i = 0; i < Math.min(choices.size(), MOST_CHOICES_LISTED); i++) {
      entries.add(numbered(i + 1, choices.get(i)));
    }
    boolean inColumns = console.canDraw() && entries.size() > LONGEST_SINGLE_COLUMN;
    console.page(
        () -> {
          (inColumns ? Columns.ofEntries(entries, console.columns()) : entries)
              .forEach(console::print);
          if (choices.size() > MOST_CHOICES_LISTED) {
            console.print("    There are more: type any name.");
          }
        });
  }

  private Stream<String> playerNames() {
    return session.roster().players().stream().map(Player::name);
  }
}
