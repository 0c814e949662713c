package ttt.bot;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ttt.ai.Computer;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.game.UsageException;
import ttt.game.UserText;

/** The engine's side of the Gomocup protocol, with five or more in a row. */
public final class GomocupEngine {
  /** A match's time is spread over this many more moves. */
  private static final int MOVES_TO_COME = 15;

  /** For reading the command and writing the answer. */
  private static final long OVERHEAD_MILLIS = 20;

  private final BiFunction<Rules, Supplier<Duration>, Computer> computers;
  private final String version;
  private final List<Square> own = new ArrayList<>();
  private final List<Square> opponent = new ArrayList<>();
  private long turnMillis;
  private long millisLeft = Long.MAX_VALUE;
  private boolean matchIsTimed = true;
  private String rule = "0";
  private @Nullable Table table;
  private @Nullable Listing listing;

  private record Table(Rules rules, Computer computer) {}

  /** A command whose lines go on until {@code DONE}. */
  private static final class Listing {
    @Nullable String fault;
  }

  /** The computers are given the rules, and the time for each move as the manager then allows. */
  public GomocupEngine(
      BiFunction<Rules, Supplier<Duration>, Computer> computers, Duration think, String version) {
    this.computers = computers;
    this.turnMillis = think.toMillis();
    this.version = version;
  }

  public static boolean isEnd(String line) {
    return UserText.fold(line).equals("end");
  }

  /** The answer to one line, if it has one. */
  public Optional<String> answer(String line) {
    String[] words = UserText.fold(line).split("\\s+", 2);
    try {
      if (words[0].isEmpty()) {
        return Optional.empty();
      }
      return Optional.ofNullable(
          listing != null
              ? list(listing, UserText.fold(line))
              : obey(words[0], words.length > 1 ? words[1] : ""));
    } catch (RefusedException e) {
      return Optional.of("ERROR " + e.getMessage());
    }
  }

  private @Nullable String obey(String command, String argument) {
    switch (command) {
      case "info" -> note(argument.split("\\s+", 2));
      case "board", "swap2board" -> {
        own.clear();
        opponent.clear();
        listing = new Listing();
        listing.fault = command.equals("board") ? null : "ttt does not play the Swap2 opening.";
      }
      default -> {
        return reply(command, argument);
      }
    }
    return null;
  }

  private String reply(String command, String argument) {
    return switch (command) {
      case "about" -> "name=\"ttt\", version=\"" + version + "\"";
      case "start" -> start(Gomocup.numbers(argument, 1)[0]);
      case "restart" -> start(table().rules().size());
      case "rectstart" -> {
        int[] sides = Gomocup.numbers(argument, 2);
        if (sides[0] != sides[1]) {
          throw new RefusedException("ttt plays on square boards only.");
        }
        yield start(sides[0]);
      }
      case "begin" -> move();
      case "turn" -> {
        place(Gomocup.read(argument), opponent);
        yield move();
      }
      case "play" -> Gomocup.write(place(Gomocup.read(argument), own));
      case "takeback" -> {
        Square square = Gomocup.read(argument);
        if (!own.remove(square) && !opponent.remove(square)) {
          throw new RefusedException("There is no stone on " + Gomocup.write(square) + ".");
        }
        yield "OK";
      }
      default -> "UNKNOWN There is no command " + UserText.quote(command) + ".";
    };
  }

  /**
   * The manager reads no answer to these, so a rule that cannot be played is refused at the next
   * move.
   */
  private void note(String[] info) {
    String value = info.length > 1 ? info[1] : "";
    if (info[0].equals("rule")) {
      rule = value;
    } else if (value.matches("-?\\d{1,18}")) {
      long number = Math.max(0, Long.parseLong(value));
      switch (info[0]) {
        case "timeout_turn" -> turnMillis = number;
        case "time_left" -> millisLeft = number;
        case "timeout_match" -> {
          matchIsTimed = number > 0;
          millisLeft = number;
        }
        default -> {}
      }
    }
  }

  private @Nullable String list(Listing board, String line) {
    if (line.equals("done")) {
      listing = null;
      if (board.fault != null) {
        throw new RefusedException(board.fault);
      }
      return move();
    }
    try {
      int[] stone = Gomocup.numbers(line, 3);
      if (stone[2] != Gomocup.OWN && stone[2] != Gomocup.OPPONENT) {
        throw new RefusedException("A stone is marked 1 or 2.");
      }
      place(new Square(stone[0], stone[1]), stone[2] == Gomocup.OWN ? own : opponent);
    } catch (RefusedException e) {
      board.fault = requireNonNullElse(board.fault, e.getMessage());
    }
    return null;
  }

  private String start(int size) {
    table = null;
    Rules rules =
        Rules.of(
            UsageException.checkRange("The board size", size, Gomocup.WIN_LENGTH, Rules.MAX_SIZE),
            Gomocup.WIN_LENGTH);
    table = new Table(rules, computers.apply(rules, this::timeForMove));
    own.clear();
    opponent.clear();
    return "OK";
  }

  private Square place(Square square, List<Square> stones) {
    if (!square.isOn(table().rules().size()) || own.contains(square) || opponent.contains(square)) {
      throw new RefusedException(Gomocup.write(square) + " is taken, or off the board.");
    }
    stones.add(square);
    return square;
  }

  private String move() {
    if (!rule.equals("0")) {
      throw new RefusedException("ttt plays only rule 0: five or more in a row.");
    }
    int lead = opponent.size() - own.size();
    if (lead != 0 && lead != 1) {
      throw new RefusedException("With these numbers of stones it cannot be my turn.");
    }
    List<Square> moves = new ArrayList<>();
    for (int turn = 0; turn < own.size() + opponent.size(); turn++) {
      moves.add((turn % 2 == lead ? own : opponent).get(turn / 2));
    }
    TicTacToe game = TicTacToe.of(table().rules(), moves);
    if (game.isOver()) {
      throw new RefusedException("The game is already over.");
    }
    return Gomocup.write(place(table().computer().move(game), own));
  }

  private Duration timeForMove() {
    long millis =
        Math.min(turnMillis, matchIsTimed ? millisLeft / MOVES_TO_COME : Integer.MAX_VALUE);
    return Duration.ofMillis(Math.max(1, Math.min(millis, Integer.MAX_VALUE) - OVERHEAD_MILLIS));
  }

  private Table table() {
    if (table == null) {
      throw new RefusedException("There is no board. Send START first.");
    }
    return table;
  }
}
