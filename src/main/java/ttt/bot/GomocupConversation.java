package ttt.bot;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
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
    if (known != null && !moves.isEmpty() && known.equals(moves.subList(0, moves.size() - 1))) {
      return askForMove(
          "TURN " + Gomocup.write(moves.get(moves.size() - 1)) + LINE_END, game, time);
    }
    // Whatever comes before the OK is passed over, so the last game's lines stay in it.
    return process
        .ask(
            "START " + game.rules().size() + LINE_END,
            GomocupConversation::answersStart,
            Collections.max(List.of(time, TIME_TO_START)))
        .thenCompose(
            answer -> {
              if (!Gomocup.isCommand(answer, "OK")) {
                throw new ForfeitException(
                    "It refused the board: " + UserText.quote(answer) + ". Try another --size.");
              }
              return askForMove(
                  limits() + (moves.isEmpty() ? "BEGIN" + LINE_END : board(moves)), game, time);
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

  private CompletableFuture<Square> askForMove(String request, TicTacToe game, Duration time) {
    return process
        .ask(request, GomocupConversation::answersTurn, time)
        .thenCompose(
            answer ->
                Gomocup.isCommand(answer, SUGGEST)
                    ? process.ask(
                        "PLAY" + answer.substring(SUGGEST.length()) + LINE_END,
                        GomocupConversation::answersTurn,
                        time)
                    : CompletableFuture.completedFuture(answer))
        .thenApply(
            answer -> {
              Square move = Conversation.legal(answer, game, Gomocup::read);
              known = new ArrayList<>(game.moves());
              known.add(move);
              return move;
            });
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
    return Gomocup.isCommand(line, "OK")
        || Gomocup.isCommand(line, "ERROR")
        || Gomocup.isCommand(line, "UNKNOWN");
  }

  private static boolean answersTurn(String line) {
    return !Gomocup.isCommand(line, "MESSAGE") && !Gomocup.isCommand(line, "DEBUG");
  }
}
