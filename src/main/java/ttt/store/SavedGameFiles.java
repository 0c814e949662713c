package ttt.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ttt.club.Ids;
import ttt.club.history.SavedGame;
import ttt.club.history.SavedGameRepository;
import ttt.game.RefusedException;
import ttt.game.UserText;

/**
 * Keeps each unfinished game in a small file of its own, under {@code unfinished/}. Copies of a
 * file, such as a sync tool leaves, are one game.
 */
public final class SavedGameFiles implements SavedGameRepository {
  private static final String SUFFIX = ".json";
  private static final Pattern ID_IN_NAME =
      Pattern.compile("(?<![0-9a-z])[0-9a-z]{12}(?![0-9a-z])");
  private static final Pattern USABLE_AS_NAME = Pattern.compile("[\\w-]{1,64}");

  private final Path dataFolder;
  private final Path folder;
  private final Consumer<String> warnings;

  public SavedGameFiles(Path dataFolder, Consumer<String> warnings) {
    this.dataFolder = dataFolder;
    this.folder = dataFolder.resolve("unfinished");
    this.warnings = warnings;
  }

  /** Older files have their id in their name only. */
  private record Document(
      int version,
      @Nullable String id,
      boolean practice,
      @JsonAlias("historyPosition") long begunAfter,
      StoredGame game) {
    Document {
      StoreJson.checkVersion(version);
      requireNonNull(game, "game is missing");
      if (id != null && !USABLE_AS_NAME.matcher(id).matches()) {
        throw new RefusedException("Its id is not a game's.");
      }
    }
  }

  @Override
  public void save(SavedGame saved) {
    Path file = folder.resolve(saved.id() + SUFFIX);
    var document =
        new Document(
            StoreJson.VERSION,
            saved.id(),
            saved.practice(),
            saved.begunAfter(),
            StoredGame.of(saved));
    FolderLock.run(
        dataFolder,
        () -> {
          try {
            if (!Files.exists(file)) {
              makeRoom();
            }
            Disk.replace(
                file, dataFolder, Disk.Care.WRITTEN, out -> out.write(StoreJson.line(document)));
            // The file system's own clock is too coarse to order games that a script saves.
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
          } catch (IOException e) {
            throw Disk.failure("write", file, e);
          }
        });
  }

  @Override
  public void delete(String id) {
    if (!Files.isDirectory(folder)) {
      return;
    }
    FolderLock.run(
        dataFolder,
        () -> {
          for (Path file : filesLatestFirst()) {
            if (idOf(file).equals(Optional.of(id))) {
              try {
                Files.deleteIfExists(file);
              } catch (IOException e) {
                throw Disk.failure("delete", file, e);
              }
            }
          }
        });
  }

  @Override
  public List<SavedGame> latestFirst() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    return FolderLock.holding(
        dataFolder,
        () -> {
          Map<String, SavedGame> games = new LinkedHashMap<>();
          for (Path file : filesLatestFirst()) {
            try {
              SavedGame saved = read(file);
              games.putIfAbsent(saved.id(), saved);
            } catch (JsonProcessingException | CharConversionException | RefusedException e) {
              // These files are not synced, so a power cut can leave one torn.
              NewerFormatException.reportIfCauseOf(e, file);
              warn("resume", file, "it is damaged");
            } catch (IOException e) {
              warn("resume", file, Disk.cause(e));
            }
          }
          return List.copyOf(games.values());
        });
  }

  private void makeRoom() throws IOException {
    Permissions.createFolderLikeRoster(folder);
    // What crashes left of Disk.replace.
    list(".*" + SUFFIX + ".tmp").forEach(this::prune);
    Set<String> kept = new HashSet<>();
    for (Path file : filesLatestFirst()) {
      idOf(file)
          .ifPresent(
              id -> {
                if (kept.size() < CAPACITY - 1) {
                  kept.add(id);
                } else if (!kept.contains(id)) {
                  prune(file);
                }
              });
    }
  }

  private void prune(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      warn("delete", file, Disk.cause(e));
    }
  }

  private void warn(String verb, Path file, String cause) {
    warnings.accept(
        "Cannot "
            + verb
            + " "
            + UserText.printable(file.toString())
            + ": "
            + cause
            + ". It was passed over.");
  }

  private List<Path> filesLatestFirst() {
    Map<Path, FileTime> times = new HashMap<>();
    for (Path file : list("[!.]*" + SUFFIX)) {
      times.put(file, modified(file));
    }
    return times.entrySet().stream()
        .sorted(Map.Entry.<Path, FileTime>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private List<Path> list(String glob) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
      List<Path> files = new ArrayList<>();
      entries.forEach(files::add);
      return files;
    } catch (IOException e) {
      throw Disk.failure("read", folder, e);
    }
  }

  private static FileTime modified(Path file) {
    try {
      return Files.getLastModifiedTime(file);
    } catch (IOException outOfReach) {
      return FileTime.fromMillis(0);
    }
  }

  /** Empty for what is not a save. Only copies are opened, since every game's end asks this. */
  private static Optional<String> idOf(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    String named = idInName(file);
    if (file.endsWith(named + SUFFIX)) {
      return Optional.of(named);
    }
    try {
      return Optional.of(read(file).id());
    } catch (IOException | RefusedException unreadable) {
      return Optional.empty();
    }
  }

  /** A name that holds no id stands for one of its own, always the same. */
  private static String idInName(Path file) {
    String name = file.getFileName().toString();
    return ID_IN_NAME
        .matcher(name)
        .results()
        .map(MatchResult::group)
        .findFirst()
        .orElseGet(() -> Ids.next(new SplittableRandom(name.hashCode())));
  }

  private static SavedGame read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(
          Files.isSymbolicLink(file) ? "it is a link to no file" : "it is not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      Document saved = StoreJson.MAPPER.readValue(in, Document.class);
      if (saved == null) {
        throw new RefusedException("It is empty.");
      }
      return saved
          .game()
          .toSaved(
              saved.id() == null ? idInName(file) : saved.id(),
              saved.practice(),
              saved.begunAfter());
    }
  }
}
