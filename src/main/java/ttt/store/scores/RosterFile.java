package ttt.store.scores;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.StorageException;
import ttt.club.roster.Roster;
import ttt.game.RefusedException;
import ttt.store.Disk;
import ttt.store.JsonFaults;
import ttt.store.NewerFormatException;
import ttt.store.StoreJson;

/**
 * {@code players.json}. A file that cannot be read is named, with the place and cause, and left
 * alone.
 */
final class RosterFile {
  private static final String NAME = "players.json";

  private final Path folder;
  private final Path path;

  RosterFile(Path folder) {
    this.folder = folder.toAbsolutePath();
    this.path = this.folder.resolve(NAME);
  }

  /** What the file holds. Players without an id have been given one that is not stored yet. */
  record Contents(
      Roster roster,
      Checkpoint checkpoint,
      boolean lacksIds,
      Version1.@Nullable Mark mark,
      Map<String, Long> resetOffsets) {
    static final Contents NONE = new Contents(Roster.EMPTY, Checkpoint.NONE, false, null, Map.of());
  }

  /** The folder that the file really lies in, if it is a link to another. */
  Optional<Path> linkedFolder() {
    try {
      Path real = requireNonNull(Disk.followLinks(path).getParent());
      return Files.isSameFile(folder, real) ? Optional.empty() : Optional.of(real);
    } catch (IOException e) {
      throw Disk.failure("follow the link", path, e);
    }
  }

  String revision() {
    return Disk.revision(path);
  }

  /** Every process that reads the same revision gives a player without an id the same one. */
  Contents read(String revision) {
    try (InputStream in = Files.newInputStream(path);
        JsonParser parser = new GuardedParser(StoreJson.MAPPER.createParser(in))) {
      if (Files.size(path) > StoreJson.MAX_FILE_MEGABYTES << 20) {
        throw new RefusedException(
            "It is larger than the limit of " + StoreJson.MAX_FILE_MEGABYTES + " MB.");
      }
      RosterDocument document =
          parser.nextToken() == null
              ? null
              : StoreJson.MAPPER.readValue(parser, RosterDocument.class);
      if (document == null) {
        throw new RefusedException("It is empty.");
      }
      return new Contents(
          document.toRoster(new SplittableRandom(revision.hashCode())),
          requireNonNullElse(document.includes(), Checkpoint.NONE),
          document.lacksIds(),
          document.includes() == null ? document.mark() : null,
          document.resetOffsets());
    } catch (NoSuchFileException e) {
      return Contents.NONE;
    } catch (JsonMappingException e) {
      refuseNewerVersion();
      throw unreadable(e);
    } catch (JsonProcessingException | CharConversionException | RefusedException e) {
      throw unreadable(e);
    } catch (IOException e) {
      throw Disk.failure("read", path, e);
    }
  }

  void write(Roster roster, Checkpoint includes) {
    Disk.replace(
        path,
        Disk.Care.SYNCED,
        out -> {
          StoreJson.MAPPER
              .writer(RowPrinter.create())
              .writeValue(out, RosterDocument.of(roster, includes));
          out.write('\n');
        });
  }

  /** Copies the file to a dated name that no other file has. */
  ClubRepository.Backup copy() {
    return new ClubRepository.Backup(Disk.keepCopy(path), path);
  }

  private void refuseNewerVersion() {
    try {
      NewerFormatException.reportIfStatedIn(Files.readAllBytes(path), path);
    } catch (IOException e) {
      throw Disk.failure("read", path, e);
    }
  }

  private StorageException unreadable(Exception fault) {
    return new StorageException(
        path
            + JsonFaults.place(fault)
            + ": "
            + JsonFaults.cause(fault)
            + "\nThe file was left as it is. Mend it, or move it away and run: ttt recount",
        fault);
  }
}
