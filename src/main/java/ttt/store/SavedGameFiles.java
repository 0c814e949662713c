package ttt.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ttt.club.SavedGame;
import ttt.club.SavedGameRepository;
import ttt.game.RefusedException;

/** Keeps each unfinished game in a small file of its own, under {@code unfinished/}. */
public final class SavedGameFiles implements SavedGameRepository {
  private static final String SUFFIX = ".json";

  private final Path dataFolder;
  private final Path folder;

  public SavedGameFiles(Path dataFolder) {
    this.dataFolder = dataFolder;
    this.folder = dataFolder.resolve("unfinished");
  }

  private record Document(int version, boolean practice, long historyPosition, StoredGame game) {
    Document {
      StoreJson.checkVersion(version);
      requireNonNull(game, "game is missing");
    }
  }

  @Override
  public void save(SavedGame saved) {
    Path file = folder.resolve(saved.id() + SUFFIX);
    var document =
        new Document(
            StoreJson.VERSION,
            saved.practice(),
            saved.begunAfter(),
            StoredGame.of(saved.seats(), saved.game()));
    FolderLock.run(
        dataFolder,
        () -> {
          try {
            if (!Files.exists(file)) {
              makeRoom();
            }
            Disk.replace(file, Disk.Care.WRITTEN, out -> out.write(StoreJson.line(document)));
            // The file system's own clock is too coarse to order games that a script saves.
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
          } catch (IOException e) {
            throw Disk.failure("write", file, e);
          }
        });
  }

  @Override
  public void delete(String id) {
    Path file = folder.resolve(id + SUFFIX);
    if (Files.exists(file)) {
      FolderLock.run(
          dataFolder,
          () -> {
            try {
              Files.deleteIfExists(file);
            } catch (IOException e) {
              throw Disk.failure("delete", file, e);
            }
          });
    }
  }

  @Override
  public List<SavedGame> latestFirst() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    return FolderLock.holding(
        dataFolder,
        () -> {
          try {
            List<SavedGame> games = new ArrayList<>();
            for (Path file : filesLatestFirst()) {
              read(file).ifPresent(games::add);
            }
            return games;
          } catch (IOException e) {
            throw Disk.failure("read", folder, e);
          }
        });
  }

  private void makeRoom() throws IOException {
    Files.createDirectories(folder);
    for (Path oldest : filesLatestFirst().stream().skip(CAPACITY - 1).toList()) {
      Files.delete(oldest);
    }
  }

  private List<Path> filesLatestFirst() throws IOException {
    Map<Path, FileTime> times = new HashMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        times.put(file, Files.getLastModifiedTime(file));
      }
    }
    return times.entrySet().stream()
        .sorted(Map.Entry.<Path, FileTime>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** These files are not synced, so a power cut can leave one unreadable; the others still open. */
  private static Optional<SavedGame> read(Path file) throws IOException {
    String name = file.getFileName().toString();
    if (!name.endsWith(SUFFIX)) {
      return Optional.empty();
    }
    String id = name.substring(0, name.length() - SUFFIX.length());
    try {
      return Optional.ofNullable(StoreJson.MAPPER.readValue(file.toFile(), Document.class))
          .map(
              saved ->
                  new SavedGame(
                      id,
                      saved.game().toSeats(),
                      saved.game().toGame(),
                      saved.practice(),
                      saved.historyPosition()));
    } catch (JsonProcessingException | CharConversionException | RefusedException e) {
      NewerFormatException.reportIfCauseOf(e, file);
      return Optional.empty();
    }
  }
}
