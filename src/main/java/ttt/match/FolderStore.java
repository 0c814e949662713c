package ttt.match;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.club.Ids;
import ttt.club.Seats;
import ttt.club.StorageException;
import ttt.club.history.FinishedGame;
import ttt.club.history.FirstWin;
import ttt.club.history.SavedGame;
import ttt.club.history.SavedGames;
import ttt.club.history.Scorebook;
import ttt.game.Notation;
import ttt.game.TicTacToe;

/**
 * Keeps a game at this terminal in the data folder. A result is recorded before the call returns.
 */
public final class FolderStore implements GameStore {
  private final Scorebook scorebook;
  private final SavedGames savedGames;
  private @Nullable String notice;
  private @Nullable FirstWin firstWin;
  private String endingSaved = "";

  public FolderStore(Scorebook scorebook, SavedGames savedGames) {
    this.scorebook = scorebook;
    this.savedGames = savedGames;
  }

  /** What the players should know of the last save or result, if anything. */
  @Nullable String notice() {
    return notice;
  }

  /** What was new about the last result, if anything. */
  @Nullable FirstWin firstWin() {
    return firstWin;
  }

  @Override
  public SavedGame begin(Seats seats, TicTacToe game, boolean practice) {
    notice = null;
    return practice
        ? new SavedGame(Ids.next(), seats, game, true, 0)
        : scorebook.begin(seats, game);
  }

  /** Finds out now whether the result could be recorded. */
  void prepareToResume(SavedGame game) {
    if (!game.practice()) {
      scorebook.prepareToRecord();
    }
  }

  @Override
  public void save(SavedGame game) {
    notice = null;
    try {
      if (savedGames.keep(game) && game.outcome() != null) {
        endingSaved = game.id();
      }
    } catch (StorageException e) {
      if (game.practice()) {
        notice = "This practice game is not being saved, so it cannot be resumed.";
      } else if (game.outcome() == null) {
        throw failure(game, e);
      }
    }
  }

  @Override
  public CompletableFuture<Optional<FinishedGame>> record(SavedGame ended) {
    notice = null;
    firstWin = null;
    if (ended.practice()) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    try {
      Optional<FinishedGame> record = scorebook.recordOnce(ended);
      if (record.isEmpty()) {
        notice = "This game was already finished in another terminal, and that result stands.";
      } else if (ended.counts() && !record.get().counted()) {
        notice = "A player was removed or replaced during the game, so it counts for neither.";
      }
      firstWin = record.flatMap(this::findFirstWin).orElse(null);
      return CompletableFuture.completedFuture(record);
    } catch (StorageException e) {
      throw failure(ended, e);
    }
  }

  @Override
  public void delete(SavedGame game) {
    try {
      savedGames.forget(game);
    } catch (StorageException ignored) {
      // The result is safe, and resuming finds it in history.
    }
  }

  private Optional<FirstWin> findFirstWin(FinishedGame game) {
    try {
      return scorebook.history().firstWin(game);
    } catch (StorageException e) {
      // The result is safe, so damage further back in history must not pass for a failed save.
      notice = e.getMessage();
      return Optional.empty();
    }
  }

  private StorageException failure(SavedGame game, StorageException cause) {
    return new StorageException(
        "The game could not be saved. "
            + String.valueOf(cause.getMessage()).lines().findFirst().orElse("")
            + "\nIts moves were: "
            + Notation.list(game.game().moves())
            + (game.id().equals(endingSaved)
                ? "\nOnce that is put right, count it with: ttt play --resume"
                : ""),
        cause);
  }
}
