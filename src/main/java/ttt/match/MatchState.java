package ttt.match;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.club.history.Outcome.Ending;
import ttt.club.history.SavedGame;
import ttt.club.roster.Roster;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Result;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A game between two seats. Unlike the board alone, it can also end by agreement or resignation.
 * Each step returns a new state, or is refused with the reason.
 *
 * @param outcome null while the game goes on
 */
public record MatchState(
    String id, Seats seats, TicTacToe game, Stakes stakes, @Nullable Outcome outcome) {
  public static MatchState of(SavedGame saved) {
    Stakes stakes =
        saved.practice() ? Stakes.PRACTICE : saved.counts() ? Stakes.COUNTED : Stakes.FRIENDLY;
    return new MatchState(
        saved.id(),
        saved.seats(),
        saved.game(),
        stakes,
        saved.outcome() != null ? saved.outcome() : Outcome.of(saved.game()).orElse(null));
  }

  public static MatchState of(FinishedGame record) {
    return new MatchState(record.id(), record.seats(), record.replay(), Stakes.FRIENDLY, null)
        .recordedAs(record);
  }

  /**
   * The state under the players' present names. A game stops counting once one of them is removed.
   */
  public MatchState seenIn(Roster roster) {
    boolean lostAPlayer = stakes == Stakes.COUNTED && !isOver() && !roster.holds(seats);
    return new MatchState(
        id, roster.current(seats), game, lostAPlayer ? Stakes.FRIENDLY : stakes, outcome);
  }

  public boolean isOver() {
    return outcome != null;
  }

  public Seat seatToMove() {
    return seats.of(game.toMove());
  }

  public Optional<Seat> winner() {
    return Optional.ofNullable(outcome).flatMap(ended -> ended.result().winner()).map(seats::of);
  }

  public MatchState play(Square square) {
    return at(open().game.play(square));
  }

  /** Goes back to the last turn that a person had. */
  public MatchState undo() {
    for (int moveCount = open().game.moves().size() - 1; moveCount >= 0; moveCount--) {
      if (seats.of(moveCount % 2 == 0 ? Mark.X : Mark.O).isPerson()) {
        return at(game.rewoundTo(moveCount));
      }
    }
    throw new RefusedException("There is no move to undo.");
  }

  public MatchState resign(Mark side) {
    return end(Result.winFor(side.opponent()), Ending.RESIGNED);
  }

  /** Ends a game in which this side gave no move: a person who left, or a bot for a reason. */
  public MatchState forfeit(Mark side, @Nullable String reason) {
    return new MatchState(
        id,
        seats,
        open().game,
        stakes,
        new Outcome(Result.winFor(side.opponent()), Ending.FORFEIT, reason));
  }

  public MatchState draw() {
    if (!game.isDead()) {
      throw new RefusedException("This game can still be won. Play on, or resign.");
    }
    return end(Result.DRAW, Ending.DEAD);
  }

  /** The state as history has it: a player may have been renamed or removed meanwhile. */
  public MatchState recordedAs(FinishedGame record) {
    return new MatchState(
        id,
        record.seats(),
        game,
        record.counted() ? Stakes.COUNTED : Stakes.FRIENDLY,
        record.outcome());
  }

  /** The state before the game ended, which stands until the result is safe. */
  MatchState withoutOutcome() {
    return outcome == null
        ? this
        : at(game.isOver() ? game.rewoundTo(game.moves().size() - 1) : game);
  }

  private MatchState at(TicTacToe position) {
    return new MatchState(id, seats, position, stakes, Outcome.of(position).orElse(null));
  }

  private MatchState end(Result result, Ending ending) {
    return new MatchState(id, seats, open().game, stakes, new Outcome(result, ending));
  }

  private MatchState open() {
    if (isOver()) {
      throw new RefusedException("The game is already over.");
    }
    return this;
  }
}
