package ttt.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ttt.club.OnlineGame;
import ttt.club.OnlineGameRepository;
import ttt.club.SavedGame;
import ttt.game.Keywords;
import ttt.game.Mark;
import ttt.game.RefusedException;

/**
 * {@code online.jsonl}: a line for each change to an online game, of which the last one counts. One
 * small write a move is what lets a busy server keep every move. Only the holder of the {@link
 * ServerLock} may open it.
 */
public final class OnlineJournal implements OnlineGameRepository, AutoCloseable {
  private static final int GROWTH_LIMIT = 32 << 20;

  private final Path path;
  private final int growthLimit;
  private final Map<String, byte[]> latest = new HashMap<>();
  private final List<OnlineGame> restored;
  private @Nullable OutputStream out;
  private long growth;

  /** A game, or with no {@code game} the end of one. */
  private record Entry(
      int version,
      String id,
      @Nullable StoredGame game,
      @Nullable Long historyPosition,
      @Nullable String awaited,
      @Nullable Boolean listed) {
    Entry {
      StoreJson.checkVersion(version);
      requireNonNull(id, "id is missing");
    }

    OnlineGame toGame(StoredGame stored) {
      var saved =
          new SavedGame(
              id,
              stored.toSeats(),
              stored.toGame(),
              false,
              requireNonNullElse(historyPosition, 0L));
      return new OnlineGame(
          saved,
          awaited == null ? null : Keywords.parse(Mark.class, awaited),
          requireNonNullElse(listed, false));
    }
  }

  public OnlineJournal(Path folder) {
    this(folder, GROWTH_LIMIT);
  }

  /** The file is rewritten whenever {@code growthLimit} bytes have been added to it. */
  OnlineJournal(Path folder, int growthLimit) {
    this.growthLimit = growthLimit;
    path = folder.resolve("online.jsonl");
    Map<String, OnlineGame> games = new LinkedHashMap<>();
    new LineFile(path)
        .forward(
            0,
            line -> {
              try {
                Entry entry = StoreJson.MAPPER.readValue(line.bytes(), Entry.class);
                if (entry != null) {
                  games.compute(
                      entry.id(),
                      (id, earlier) -> entry.game() == null ? null : entry.toGame(entry.game()));
                }
              } catch (IOException | RefusedException e) {
                NewerFormatException.reportIfCauseOf(e, path);
                // Otherwise a crash tore the line, and the game goes on from the move before.
              }
              return true;
            });
    restored = List.copyOf(games.values());
    restored.forEach(game -> latest.put(game.saved().id(), line(game)));
    rewrite();
  }

  @Override
  public List<OnlineGame> restored() {
    return restored;
  }

  @Override
  public void save(OnlineGame game) {
    byte[] line = line(game);
    synchronized (this) {
      append(line);
      latest.put(game.saved().id(), line);
    }
  }

  @Override
  public synchronized void delete(String id) {
    if (latest.remove(id) != null) {
      append(StoreJson.line(new Entry(StoreJson.VERSION, id, null, null, null, null)));
    }
  }

  @Override
  public synchronized void close() {
    OutputStream open = out;
    out = null;
    try {
      if (open != null) {
        open.close();
      }
    } catch (IOException e) {
      throw Disk.failure("write", path, e);
    }
  }

  private static byte[] line(OnlineGame game) {
    SavedGame saved = game.saved();
    String awaited = game.awaited() == null ? null : Keywords.of(game.awaited());
    return StoreJson.line(
        new Entry(
            StoreJson.VERSION,
            saved.id(),
            StoredGame.of(saved.seats(), saved.game()),
            saved.begunAfter(),
            awaited,
            game.listed()));
  }

  private void append(byte[] line) {
    try {
      (out == null || growth > growthLimit ? rewrite() : out).write(line);
      growth += line.length;
    } catch (IOException e) {
      // Part of a line may have been written, so the next write starts the file afresh.
      close();
      throw Disk.failure("write", path, e);
    }
  }

  private synchronized OutputStream rewrite() {
    close();
    Disk.replace(
        path,
        Disk.Care.WRITTEN,
        file -> {
          for (byte[] line : latest.values()) {
            file.write(line);
          }
        });
    try {
      out = new FileOutputStream(path.toFile(), /* append= */ true);
      growth = 0;
      return out;
    } catch (IOException e) {
      throw Disk.failure("write", path, e);
    }
  }
}
