package ttt.club.history;

import java.util.List;

/** Keeps the server's unfinished games. Every method may throw {@link StorageException}. */
public interface OnlineGameRepository {
  /** The games that were open when the last server stopped. Some may have reached history since. */
  List<OnlineGame> restored();

  /** Written, though not synced, when this returns. */
  void save(OnlineGame game);

  void delete(String id);
}
