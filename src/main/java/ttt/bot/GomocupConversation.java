package ttt.bot;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.game.UserText;
import ttt.match.ForfeitException;
import ttt.match.MatchState;

/** The manager's side of the Gomocup protocol. */
final class GomocupConversation implements Conversation {
  private static final String LINE_END = "\r\n";
  private static final String SUGGEST = "SUGGEST";

  /** The protocol does not count setting up a board as time for a move. */
  private static final Duration TIME_TO_START = Duration.ofSeconds(10);

  private final BotProcess process;
  private final Duration think;

  /** The moves on the engine's board; null until it has been started for this game. */
  private @Nullable List<Square> known;

  GomocupConversation(BotProcess process, Duration think) {
    this.process = process;
    this.think = think;
  }

  @Override
  public CompletableFuture<Square> ask(MatchState state, Duration time) {
    TicTacToe game = state.game();
    List<Square> moves = game.moves();
    CompletableFuture<String> answer =
        known != null && !moves.isEmpty() && known.equals(moves.subList(0, moves.size() - 1))
            ? orAgain(
                askForMove("TURN " + Gomocup.write(moves.get(moves.size() - 1)) + LINE_END, time),
                () -> askAfresh(game, time))
            : askAfresh(game, time);
    return answer.thenApply(
        text -> {
          Square move = Conversation.legal(text, game, Gomocup::read);
          known = new ArrayList<>(moves);
          known.add(move);
          return move;
        });
  }

  @Override
  public void finish(MatchState end) {
    known = null;
  }

  @Override
  public boolean canGoOn() {
    return true;
  }

  @Override
  public String farewell() {
    return "END" + LINE_END;
  }

  private CompletableFuture<String> askAfresh(TicTacToe game, Duration time) {
    List<Square> moves = game.moves();
    return orAgain(start(game, time), () -> start(game, time))
        .thenCompose(
            answer -> {
              if (isError(answer)) {
                throw new ForfeitException(
                    "It refused the board: " + UserText.quote(answer) + ". Try another --size.");
              }
              return askForMove(
                  limits() + (moves.isEmpty() ? "BEGIN" + LINE_END : board(moves)), time);
            });
  }

  /** Whatever comes before the OK is passed over, so the last game's lines stay in it. */
  private CompletableFuture<String> start(TicTacToe game, Duration time) {
    return process.ask(
        "START " + game.rules().size() + LINE_END,
        GomocupConversation::answersStart,
        Collections.max(List.of(time, TIME_TO_START)));
  }

  private CompletableFuture<String> askForMove(String request, Duration time) {
    return process
        .ask(request, GomocupConversation::answersTurn, time)
        .thenCompose(
            answer ->
                Gomocup.isCommand(answer, SUGGEST)
                    ? process.ask(
                        "PLAY" + answer.substring(SUGGEST.length()) + LINE_END,
                        GomocupConversation::answersTurn,
                        time)
                    : CompletableFuture.completedFuture(answer));
  }

  /**
   * Asks once more after an error. An engine that searches in a thread, such as Rapfi, can mishear
   * a command that comes right after its move.
   */
  private static CompletableFuture<String> orAgain(
      CompletableFuture<String> first, Supplier<CompletableFuture<String>> again) {
    return first.thenCompose(
        answer -> isError(answer) ? again.get() : CompletableFuture.completedFuture(answer));
  }

  private String limits() {
    return String.join(
        LINE_END,
        "INFO rule 0",
        "INFO timeout_turn " + think.toMillis(),
        "INFO timeout_match 0",
        "INFO time_left " + Integer.MAX_VALUE,
        "");
  }

  private static String board(List<Square> moves) {
    var lines = new StringJoiner(LINE_END, "BOARD" + LINE_END, LINE_END + "DONE" + LINE_END);
    for (int i = 0; i < moves.size(); i++) {
      lines.add(
          Gomocup.write(moves.get(i))
              + ","
              + ((moves.size() - i) % 2 == 0 ? Gomocup.OWN : Gomocup.OPPONENT));
    }
    return lines.toString();
  }

  private static boolean answersStart(String line) {
    return Gomocup.isCommand(line, "OK") || isError(line);
  }

  private static boolean isError(String line) {
    return Gomocup.isCommand(line, "ERROR") || Gomocup.isCommand(line, "UNKNOWN");
  }

  private static boolean answersTurn(String line) {
    return !Gomocup.isCommand(line, "MESSAGE") && !Gomocup.isCommand(line, "DEBUG");
  }
}
