package ttt.server.rooms;

import java.security.SecureRandom;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import ttt.club.Ids;
import ttt.club.Seats;
import ttt.club.StorageException;
import ttt.club.history.FinishedGame;
import ttt.club.history.OnlineGame;
import ttt.club.history.SavedGame;
import ttt.game.TicTacToe;
import ttt.match.GameStore;

/**
 * Keeps an online game in the server's journal, and hands its result to the {@link ResultWriter}.
 */
record JournalStore(RoomContext context, OnlineGame seating, Runnable onDelay)
    implements GameStore {
  /** An id lets its holder take a free seat, so it must not be guessable. */
  private static final RandomGenerator IDS = new SecureRandom();

  static SavedGame newGame(RoomContext context, Seats seats, TicTacToe game) {
    return new SavedGame(Ids.next(IDS), seats, game, false, context.club().begunAfter());
  }

  @Override
  public SavedGame begin(Seats seats, TicTacToe game, boolean practice) {
    return newGame(context, seats, game);
  }

  @Override
  public void save(SavedGame game) {
    context.services().games().save(seating.with(game));
  }

  @Override
  public CompletableFuture<Optional<FinishedGame>> record(SavedGame ended) {
    return context.results().record(ended, onDelay);
  }

  @Override
  public void delete(SavedGame game) {
    try {
      context.services().games().delete(game.id());
    } catch (StorageException e) {
      // A result is safe, and a restart finds it in history.
      context.services().log().accept(String.valueOf(e.getMessage()));
    }
  }
}
