package ttt.store;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Lets one writer at a time into a data folder, across threads and processes. Not reentrant. */
public final class FolderLock {
  private static final String NAME = ".ttt.lock";

  /** A file lock belongs to the whole process, so its threads queue here first. */
  private static final Object THREADS = new Object();

  private FolderLock() {}

  /** Creates the folder if need be, and runs work while holding its lock. */
  public static <T> T holding(Path folder, Supplier<T> work) {
    synchronized (THREADS) {
      try (FileChannel channel = open(folder, NAME)) {
        channel.lock();
        return work.get();
      } catch (IOException e) {
        throw Disk.failure("use the data folder", folder, e);
      }
    }
  }

  static void run(Path folder, Runnable work) {
    holding(
        folder,
        () -> {
          work.run();
          return true;
        });
  }

  /** Opens a lock file. Closing the channel, or dying, releases its lock. */
  static FileChannel open(Path folder, String name) throws IOException {
    if (!Files.isDirectory(folder)) {
      Permissions.createDataFolder(folder);
    }
    Path file = folder.resolve(name);
    Permissions.createLikeRoster(file);
    return FileChannel.open(file, WRITE);
  }
}
