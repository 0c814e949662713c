package ttt.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ttt.ai.Hint;
import ttt.club.Score;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.Outcome;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.Result;
import ttt.game.TicTacToe;
import ttt.match.MatchState;
import ttt.match.Scene;

/** The sentences said about a game, the same in every view. */
public final class Commentary {
  public static final String HELP =
      """
      Type a square as a column letter and a row number, such as b2, or as its slot
      number, counted from 1 at the top left. Or type one of these:
        undo: take a move back (not online)    resign: give up    quit: stop for now
        draw: end a game that nobody can win    hint: get advice (uncounted games)""";

  public static final String DEAD =
      "Nobody can win any more. Type draw to end the game, or play on.";

  private Commentary() {}

  public static String pairing(Seats seats) {
    return named(seats, Mark.X) + " vs " + named(seats, Mark.O);
  }

  public static String named(Seats seats, Mark side) {
    return seats.of(side).name() + " (" + side + ")";
  }

  /** The rule, the stakes, and how to pick another computer. */
  public static List<String> opening(MatchState state) {
    if (state.seats().hasEmptySeat()) {
      return List.of(state.game().rules().describe());
    }

    String stakes =
        switch (state.stakes()) {
          case COUNTED -> "This game counts for the leaderboard.";
          case PRACTICE -> "This practice game does not count, and stays out of history.";
          case FRIENDLY -> friendlyStakes(state.seats());
        };
    List<String> lines = new ArrayList<>(List.of(state.game().rules().describe(), stakes));
    if (state.seats().hasComputer()) {
      lines.add("For another level, name computer:easy, :medium, :tricky, :hard or :trained.");
    }
    return lines;
  }

  private static String friendlyStakes(Seats seats) {
    Seat person = seats.x().isPerson() ? seats.x() : seats.o();
    return seats.hasComputer() && person instanceof Seat.Member
        ? "This game goes into " + person.name() + "'s statistics, but not on the leaderboard."
        : "This game does not count. Only games between two named players do.";
  }

  public static Optional<String> lastMove(Seats seats, TicTacToe game) {
    return game.lastMove()
        .map(move -> named(seats, game.toMove().opponent()) + " played " + move + ".");
  }

  public static String hint(Hint hint) {
    return "Hint: try " + hint.move() + ". It " + hint.reason() + ".";
  }

  public static String waiting(Scene scene) {
    boolean rematch = !scene.state().seats().hasEmptySeat();
    return rematch
        ? "Waiting for the rematch to be accepted."
        : "Waiting for an opponent. Send them this link:\n" + scene.link();
  }

  /** How the game ended, with congratulations. */
  public static String ending(MatchState state) {
    Outcome outcome = state.outcome();
    if (outcome == null) {
      return "The game was called off.";
    }
    Seats seats = state.seats();
    Mark winner = outcome.result().winner().orElse(Mark.X);
    String toWinner = "Congratulations, " + seats.of(winner).name() + "!";
    String toBoth =
        "Congratulations to both, " + seats.x().name() + " and " + seats.o().name() + "!";
    return switch (outcome.ending()) {
      case LINE ->
          toWinner + " The winning line is " + Notation.list(state.game().winningLine()) + ".";
      case RESIGNED -> seats.of(winner.opponent()).name() + " resigned. " + toWinner;
      case FORFEIT ->
          seats.of(winner.opponent()).name()
              + (outcome.reason() == null
                  ? " left the game. "
                  : " forfeited. " + outcome.reason() + " ")
              + toWinner;
      case REPORTED ->
          "This game was played elsewhere. "
              + (outcome.result() == Result.DRAW ? toBoth : toWinner);
      case FULL -> "The board is full. " + toBoth;
      case DEAD -> "Nobody can win any more. " + toBoth;
    };
  }

  /** Celebrates the first win over a level of the computer. */
  public static Optional<String> firstWin(Scene scene) {
    Seats seats = scene.state().seats();
    String level = (seats.x().isPerson() ? seats.o() : seats.x()).name();
    return Optional.ofNullable(scene.firstWin())
        .map(
            win ->
                switch (win) {
                  case ASSISTED ->
                      "Your first win against " + level + "! Next, try it without hints or undo.";
                  case UNAIDED -> "Your first unaided win against " + level + "! Well played.";
                });
  }

  /** The last line of a finished game, which scripts read. */
  public static String result(MatchState state) {
    return state.winner().map(winner -> "Winner: " + winner.name()).orElse("Draw");
  }

  /** Such as {@code Game 2 of 5: Mia 1, Leo 0}. */
  public static String series(Scene.Series series) {
    Score score = series.score();
    return "Game "
        + series.game()
        + " of "
        + series.games()
        + ": "
        + series.first()
        + " "
        + score.wins()
        + ", "
        + series.second()
        + " "
        + score.losses()
        + (score.draws() == 0 ? "" : ", " + score.draws() + " drawn");
  }
}
