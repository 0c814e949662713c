package ttt.match;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.club.history.SavedGame;
import ttt.game.TicTacToe;

/** Where a {@link MatchRunner} keeps its game. Every method may throw {@link StorageException}. */
public interface GameStore {
  /** Gives a new game its id. */
  SavedGame begin(Seats seats, TicTacToe game, boolean practice);

  void save(SavedGame game);

  /** Enters an ended game in history. Empty if it is not kept, or was entered elsewhere first. */
  CompletableFuture<Optional<FinishedGame>> record(SavedGame ended);

  /** Drops the save of a game that is in history or was called off. Never throws. */
  void delete(SavedGame game);
}
