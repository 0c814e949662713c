package ttt.club.history;

import ttt.club.roster.Roster;
import ttt.game.RefusedException;

/** Unfinished games, and which of them to go on with. */
public final class SavedGames {
  private final SavedGameRepository repository;
  private final Scorebook scorebook;

  public SavedGames(SavedGameRepository repository, Scorebook scorebook) {
    this.repository = repository;
    this.scorebook = scorebook;
  }

  /** Keeps a game for later, unless it has no moves: that would only hide one that has. */
  public boolean keep(SavedGame saved) {
    if (saved.game().moves().isEmpty()) {
      forget(saved);
      return false;
    }
    repository.save(saved);
    return true;
  }

  public void forget(SavedGame saved) {
    repository.delete(saved.id());
  }

  /** The latest unfinished game of these participants, under their present names. */
  public SavedGame latest(Participants participants, Roster roster) {
    for (SavedGame saved : repository.latestFirst()) {
      if (participants.sideOfFirst(saved.seats()).isEmpty()) {
        continue;
      }
      if (!scorebook.isRecorded(saved)) {
        return saved.with(roster.current(saved.seats()));
      }
      forget(saved);
    }
    throw new RefusedException("There is no unfinished game to resume. Start one with: ttt play");
  }
}
