package ttt.match;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.ai.Computer;
import ttt.ai.Computers;
import ttt.ai.Level;
import ttt.club.Ids;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.StorageException;
import ttt.club.history.FinishedGame;
import ttt.club.history.SavedGame;
import ttt.club.history.SavedGames;
import ttt.club.history.Scorebook;
import ttt.club.roster.Roster;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

/**
 * A game at this terminal. Each move is written before it is shown, and a result before it is
 * announced.
 */
public final class LocalMatch implements Match {
  /** Where games are kept, and where computer players come from. */
  public record Venue(Scorebook scorebook, SavedGames savedGames, Computers computers) {}

  private final Venue venue;
  private final SavedGame begun;
  private final Map<Mark, Computer> computers;
  private Scene scene;
  private @Nullable CompletableFuture<Square> reply;

  private LocalMatch(
      Venue venue, SavedGame begun, Map<Mark, Computer> computers, MatchState state) {
    this.venue = venue;
    this.begun = begun;
    this.computers = computers;
    this.scene = keep(state);
  }

  /** Begins a game, perhaps with moves already made. Nothing is stored if a seat is refused. */
  public static LocalMatch start(Venue venue, Seats seats, TicTacToe game, boolean practice) {
    Map<Mark, Computer> computers = seatComputers(venue, seats, game.rules());
    SavedGame begun =
        practice
            ? new SavedGame(Ids.next(), seats, game, true, 0)
            : venue.scorebook().begin(seats, game);
    return new LocalMatch(venue, begun, computers, MatchState.of(begun));
  }

  public static LocalMatch resume(Venue venue, SavedGame saved, Roster roster) {
    if (!saved.practice()) {
      venue.scorebook().prepareToRecord();
    }
    return new LocalMatch(
        venue,
        saved,
        seatComputers(venue, saved.seats(), saved.game().rules()),
        MatchState.of(saved).seenIn(roster));
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public CompletableFuture<Square> nextChange() {
    if (reply == null) {
      TicTacToe game = state().game();
      Computer computer = state().isOver() ? null : computers.get(game.toMove());
      reply =
          computer == null
              ? new CompletableFuture<>()
              : CompletableFuture.supplyAsync(() -> computer.move(game), Background::run);
    }
    return reply;
  }

  @Override
  public void catchUp() {
    play(nextChange().join());
  }

  @Override
  public void play(Square square) {
    advance(state().play(square));
  }

  @Override
  public void undo() {
    advance(state().undo());
  }

  @Override
  public void resign() {
    Mark toMove = state().game().toMove();
    if (computers.size() == 2) {
      throw new RefusedException("You are only watching. Type quit to leave.");
    }
    advance(state().resign(computers.containsKey(toMove) ? toMove.opponent() : toMove));
  }

  @Override
  public void draw() {
    advance(state().draw());
  }

  @Override
  public void claim() {
    throw new RefusedException("A win can only be claimed online, from an opponent who has left.");
  }

  @Override
  public boolean isRemote() {
    return false;
  }

  @Override
  public boolean offersRematch() {
    return true;
  }

  @Override
  public Match rematch() {
    return start(venue, state().seats().swapped(), state().game().rewoundTo(0), begun.practice());
  }

  private MatchState state() {
    return scene.state();
  }

  private void advance(MatchState next) {
    scene = keep(next);
    reply = null;
  }

  private Scene keep(MatchState state) {
    SavedGame saved = begun.with(state.game());
    try {
      if (state.outcome() != null) {
        return finish(state, new Scorebook.Entry(saved, state.outcome()));
      }
      venue.savedGames().keep(saved);
      return sceneOf(state, null);
    } catch (StorageException e) {
      if (begun.practice()) {
        return sceneOf(state, "This practice game is not being saved, so it cannot be resumed.");
      }
      String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new StorageException(
          "The game could not be saved. "
              + cause
              + "\nIts moves were: "
              + Notation.list(state.game().moves()),
          e);
    }
  }

  private Scene finish(MatchState state, Scorebook.Entry entry) {
    Optional<FinishedGame> record =
        begun.practice() ? Optional.empty() : venue.scorebook().recordOnce(entry);
    try {
      venue.savedGames().forget(entry.game());
    } catch (StorageException ignored) {
      // The result is safe, and resuming finds it in history.
    }
    if (record.isEmpty()) {
      return sceneOf(
          state,
          begun.practice()
              ? null
              : "This game was already finished in another terminal, and that result stands.");
    }
    boolean lostAPlayer = begun.counts() && !record.get().counted();
    return sceneOf(
        state.recordedAs(record.get()),
        lostAPlayer
            ? "A player was removed or replaced during the game, so it counts for neither."
            : null);
  }

  private static Scene sceneOf(MatchState state, @Nullable String notice) {
    Scene.Turn turn =
        state.isOver()
            ? Scene.Turn.ENDED
            : state.seatToMove() instanceof Seat.Computer ? Scene.Turn.ELSEWHERE : Scene.Turn.HERE;
    return new Scene(state, turn, null, notice);
  }

  private static Map<Mark, Computer> seatComputers(Venue venue, Seats seats, Rules rules) {
    Map<Mark, Computer> computers = new EnumMap<>(Mark.class);
    for (Mark side : Mark.values()) {
      if (seats.of(side) instanceof Seat.Computer) {
        computers.put(side, venue.computers().create(Level.named(seats.of(side).name()), rules));
      }
    }
    return computers;
  }
}
