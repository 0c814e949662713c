package ttt.club.history;

import java.util.List;

/** Keeps the most recent unfinished games. Every method may throw {@link StorageException}. */
public interface SavedGameRepository {
  /** How many games are kept; saving one more drops the oldest. */
  int CAPACITY = 100;

  void save(SavedGame game);

  void delete(String id);

  /** Most recently played first. */
  List<SavedGame> latestFirst();
}
