package ttt.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAlias;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ttt.club.history.OnlineGame;
import ttt.club.history.OnlineGameRepository;
import ttt.club.history.SavedGame;
import ttt.game.Keywords;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.platform.Platform;

/**
 * {@code online.jsonl}: a line for each change to an online game, of which the last one counts. One
 * small write a move is what lets a busy server keep every move. Only the holder of the {@link
 * ServerLock} may open it. While it is open the games in memory count, and a file that something
 * else has written is kept under a dated name.
 */
public final class OnlineJournal implements OnlineGameRepository, AutoCloseable {
  private static final int GROWTH_LIMIT = 32 << 20;

  private final Path path;
  private final Consumer<String> warnings;
  private final int growthLimit;
  private final Map<String, byte[]> latest = new HashMap<>();
  private final List<OnlineGame> restored;
  private @Nullable OutputStream out;
  private long growth;
  private Stamp written = Stamp.NONE;

  /** What tells the file as this journal left it from any other. */
  private record Stamp(@Nullable Object key, long size, @Nullable FileTime modified) {
    static final Stamp NONE = new Stamp(null, 0, null);

    static Stamp of(Path path) {
      try {
        BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
        // Windows may update the time of an open file long after a write.
        FileTime modified = Platform.isWindows() ? null : file.lastModifiedTime();
        return new Stamp(file.fileKey(), file.size(), modified);
      } catch (IOException outOfReach) {
        return NONE;
      }
    }
  }

  /** A game, or with no {@code game} the end of one. */
  private record Entry(
      int version,
      String id,
      @Nullable StoredGame game,
      @JsonAlias("historyPosition") @Nullable Long begunAfter,
      @Nullable String awaited,
      @Nullable Boolean listed,
      @Nullable String side,
      @Nullable String follows) {
    Entry {
      StoreJson.checkVersion(version);
      requireNonNull(id, "id is missing");
    }

    OnlineGame toGame(StoredGame stored) {
      var saved = stored.toSaved(id, false, requireNonNullElse(begunAfter, 0L));
      return new OnlineGame(
          saved,
          awaited == null ? null : Keywords.parse(Mark.class, awaited),
          requireNonNullElse(listed, false),
          side == null ? OnlineGame.Side.X : Keywords.parse(OnlineGame.Side.class, side),
          follows);
    }
  }

  public OnlineJournal(Path folder, Consumer<String> warnings) {
    this(folder, warnings, GROWTH_LIMIT);
  }

  /** The file is rewritten whenever {@code growthLimit} bytes have been added to it. */
  OnlineJournal(Path folder, Consumer<String> warnings, int growthLimit) {
    this.warnings = warnings;
    this.growthLimit = growthLimit;
    path = folder.resolve("online.jsonl");
    Map<String, OnlineGame> games = new LinkedHashMap<>();
    if (!readInto(games)) {
      warnings.accept(
          path
              + " could not be read in full. The games that could be read go on. The file is kept as "
              + keepAside());
    }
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
      append(StoreJson.line(new Entry(StoreJson.VERSION, id, null, null, null, null, null, null)));
    }
  }

  @Override
  public synchronized void close() {
    if (out != null && keepAsideIfForeign()) {
      rewrite();
    }
    closeStream();
  }

  /** Returns whether everything in the file could be read. */
  private boolean readInto(Map<String, OnlineGame> games) {
    // One byte to a character, which leaves the decoding of each line to Jackson.
    try (BufferedReader lines = Files.newBufferedReader(path, ISO_8859_1)) {
      boolean whole = true;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        whole &= line.isBlank() || replay(line.getBytes(ISO_8859_1), games);
      }
      return whole;
    } catch (NoSuchFileException e) {
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private boolean replay(byte[] line, Map<String, OnlineGame> games) {
    try {
      Entry entry = StoreJson.MAPPER.readValue(line, Entry.class);
      if (entry == null) {
        return false;
      }
      games.compute(
          entry.id(), (id, earlier) -> entry.game() == null ? null : entry.toGame(entry.game()));
      return true;
    } catch (IOException | RefusedException e) {
      NewerFormatException.reportIfCauseOf(e, path);
      return false;
    }
  }

  /** Returns whether the file is no longer the one written here, and so must be rewritten. */
  private boolean keepAsideIfForeign() {
    Stamp found = Stamp.of(path);
    if (found.equals(written)) {
      return false;
    }
    warnings.accept(
        found.equals(Stamp.NONE)
            ? path + " was deleted while the server ran. The server's games go on."
            : path
                + " was changed while the server ran. The server's games go on. The changed file is kept as "
                + keepAside());
    written = Stamp.of(path);
    return true;
  }

  private Path keepAside() {
    return Files.isRegularFile(path) && Files.isReadable(path)
        ? Disk.keepCopy(path)
        : Disk.moveAside(path);
  }

  private void closeStream() {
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
            StoredGame.of(saved),
            saved.begunAfter(),
            awaited,
            game.listed(),
            game.side() == OnlineGame.Side.X ? null : Keywords.of(game.side()),
            game.follows()));
  }

  private void append(byte[] line) {
    try {
      (keepAsideIfForeign() || out == null || growth > growthLimit ? rewrite() : out).write(line);
      growth += line.length;
      Stamp after = Stamp.of(path);
      // Otherwise the file changed during this very write, and the next check must see that.
      if (Objects.equals(after.key(), written.key())
          && after.size() == written.size() + line.length) {
        written = after;
      }
    } catch (IOException e) {
      // Part of a line may have been written, so the next write starts the file afresh.
      written = Stamp.of(path);
      closeStream();
      throw Disk.failure("write", path, e);
    }
  }

  private synchronized OutputStream rewrite() {
    closeStream();
    Disk.replace(
        path,
        Disk.Care.WRITTEN,
        file -> {
          for (byte[] line : latest.values()) {
            file.write(line);
          }
        });
    written = Stamp.of(path);
    try {
      out = new FileOutputStream(path.toFile(), /* append= */ true);
      growth = 0;
      return out;
    } catch (IOException e) {
      throw Disk.failure("write", path, e);
    }
  }
}
