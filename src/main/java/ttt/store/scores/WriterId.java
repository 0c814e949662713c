package ttt.store.scores;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.SplittableRandom;
import ttt.club.Ids;
import ttt.store.Disk;

/**
 * Names one data folder on one machine. Nothing in the folder goes into the name, so a copy has
 * another. A folder that gets a new name loses nothing by it.
 */
final class WriterId {
  /** Tells apart machines that were set up from one image. Windows has only its name. */
  private static final Path MACHINE_ID = Path.of("/etc/machine-id");

  private WriterId() {}

  static String of(Path folder) {
    try {
      BasicFileAttributes entry = Files.readAttributes(folder, BasicFileAttributes.class);
      String machine =
          Files.isReadable(MACHINE_ID)
              ? Files.readString(MACHINE_ID)
              : System.getenv().getOrDefault("COMPUTERNAME", "");
      Object identity = requireNonNullElse(entry.fileKey(), entry.creationTime());
      return Ids.next(new SplittableRandom(IdSet.hash(machine + identity + folder.toRealPath())));
    } catch (NoSuchFileException e) {
      return "";
    } catch (IOException e) {
      throw Disk.failure("read", folder, e);
    }
  }
}
