package ttt.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import ttt.club.StorageException;

/** Keeps a data folder to one server, and notes that server's address for {@code ttt invite}. */
public final class ServerLock implements AutoCloseable {
  private static final String ADDRESS_FILE = "server-address";

  private final Path folder;
  private final FileChannel channel;

  /** Takes the lock, or throws {@link StorageException} if another server has it. */
  public ServerLock(Path folder) {
    this.folder = folder;
    try {
      channel = FolderLock.open(folder, "server.lock");
      if (channel.tryLock() == null) {
        channel.close();
        throw new StorageException(
            "Another ttt serve is using "
                + folder
                + ". Stop it, or name another folder with --data-dir.",
            null);
      }
    } catch (IOException e) {
      throw Disk.failure("use the data folder", folder, e);
    }
  }

  public void announce(String address) {
    Disk.replace(
        folder.resolve(ADDRESS_FILE), Disk.Care.WRITTEN, out -> out.write(address.getBytes(UTF_8)));
  }

  /** The address at which the folder was last served. */
  public static Optional<String> lastAddress(Path folder) {
    try {
      return Optional.of(Files.readString(folder.resolve(ADDRESS_FILE)))
          .filter(address -> !address.isBlank());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw Disk.failure("release", folder, e);
    }
  }
}
