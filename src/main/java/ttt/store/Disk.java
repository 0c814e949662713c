package ttt.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import ttt.club.StorageException;
import ttt.platform.Platform;

/** Replaces files whole, and words what can go wrong with one. */
public final class Disk {
  private static final int MAX_LINK_DEPTH = 40;

  private static final int RENAME_TRIES = 400;
  private static final long RENAME_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  private Disk() {}

  /** How much a file's new content matters. */
  public enum Care {
    /** Outlives the process, but perhaps not a power cut. */
    WRITTEN,
    SYNCED,
    /** Synced, and readable by its owner alone. */
    SECRET
  }

  /** Writes a file's content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Replaces a file so that a crash leaves the old or the new one, whole. A link stays a link, and
   * the permissions stay. The caller holds the folder's lock.
   */
  public static void replace(Path file, Care care, Content content) {
    replace(file, folderOf(file), care, content);
  }

  /** The same, for a file that may lie deeper in its data folder. */
  public static void replace(Path file, Path dataFolder, Care care, Content content) {
    try {
      Path target = followLinks(file.toAbsolutePath());
      // Always the same name, so that leftovers of crashes do not pile up.
      Path temporary = target.resolveSibling("." + target.getFileName() + ".tmp");
      try {
        createLike(target, temporary, dataFolder, care);
        try (FileChannel channel = FileChannel.open(temporary, WRITE, CREATE, TRUNCATE_EXISTING)) {
          var out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
          content.writeTo(out);
          out.flush();
          if (care != Care.WRITTEN) {
            channel.force(true);
          }
        }
        rename(temporary, target);
      } catch (IOException e) {
        Files.deleteIfExists(temporary);
        throw e;
      }
      if (care != Care.WRITTEN) {
        syncFolderOf(target);
      }
    } catch (IOException e) {
      throw failure("write", file, e);
    }
  }

  /** Windows refuses while a reader, such as another ttt or a virus scanner, has either open. */
  private static void rename(Path temporary, Path target) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        Files.move(temporary, target, ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (!Platform.isWindows() || tries == RENAME_TRIES) {
          throw e;
        }
        LockSupport.parkNanos(RENAME_PAUSE_NANOS);
      }
    }
  }

  /** Copies a file, synced and with its permissions, to a dated name that no other file has. */
  public static Path keepCopy(Path file) {
    return underDatedName(
        file,
        copy -> {
          Permissions.copyFile(file, copy);
          // Windows syncs only what is open for writing.
          sync(copy, Platform.isWindows() ? WRITE : READ);
        });
  }

  /** Renames a file as {@link #keepCopy} would name its copy, which needs no right to read it. */
  static Path moveAside(Path file) {
    return underDatedName(file, aside -> Files.move(file, aside));
  }

  private interface Creation {
    void at(Path path) throws IOException;
  }

  private static Path underDatedName(Path file, Creation creation) {
    String name = file.getFileName().toString();
    int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
    String time =
        DateTimeFormatter.ofPattern("-uuuu-MM-dd-HHmmss", Locale.ROOT)
            .format(LocalDateTime.now(ZoneId.systemDefault()));
    for (int attempt = 1; ; attempt++) {
      Path dated =
          file.resolveSibling(
              name.substring(0, dot)
                  + time
                  + (attempt == 1 ? "" : "-" + attempt)
                  + name.substring(dot));
      try {
        creation.at(dated);
        syncFolderOf(dated);
        return dated;
      } catch (FileAlreadyExistsException ignored) {
        // Try the next name.
      } catch (IOException e) {
        throw failure("write", dated, e);
      }
    }
  }

  /** A text that changes when the file does; empty if there is no file. */
  public static String revision(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return Objects.hashCode(file.fileKey())
          + " "
          + file.size()
          + " "
          + file.lastModifiedTime().to(TimeUnit.NANOSECONDS);
    } catch (NoSuchFileException e) {
      return "";
    } catch (IOException e) {
      throw failure("read", path, e);
    }
  }

  /**
   * Makes a file's name, and not just its content, outlive a power cut. Windows has no such call.
   */
  public static void syncFolderOf(Path file) throws IOException {
    if (Permissions.hasModes(file)) {
      sync(folderOf(file), READ);
    }
  }

  static Path folderOf(Path file) {
    return requireNonNull(file.toAbsolutePath().getParent());
  }

  private static void sync(Path path, OpenOption access) throws IOException {
    try (FileChannel channel = FileChannel.open(path, access)) {
      channel.force(true);
    }
  }

  public static StorageException failure(String verb, Path path, IOException e) {
    return new StorageException(
        "Cannot "
            + verb
            + " "
            + path
            + ": "
            + cause(e)
            + ".\nPut that right, or name another folder with --data-dir.",
        e);
  }

  /** For a file that someone named, outside the data folder. */
  public static StorageException unreadable(Path path, IOException e) {
    return new StorageException("Cannot read " + path + ": " + cause(e) + ".", e);
  }

  static String cause(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is not a folder";
    }
    return requireNonNullElse(
        e instanceof FileSystemException named ? named.getReason() : e.getMessage(),
        "something else is in its way");
  }

  private static void createLike(Path target, Path temporary, Path dataFolder, Care care)
      throws IOException {
    Files.deleteIfExists(temporary);
    if (care == Care.SECRET) {
      Permissions.createSecret(temporary);
    } else if (!Permissions.hasModes(target) || !Files.exists(target)) {
      Permissions.createLikeRoster(temporary, dataFolder);
    } else if (care == Care.SYNCED) {
      // Only a copy carries over access lists.
      Permissions.copyFile(target, temporary);
    } else {
      // Copying the server's long journal would hold up its games.
      Permissions.createLike(target, temporary);
    }
  }

  /** Unlike {@link Path#toRealPath}, this also finds a target that does not exist yet. */
  public static Path followLinks(Path path) throws IOException {
    Path target = path;
    for (int depth = 0; depth < MAX_LINK_DEPTH && Files.isSymbolicLink(target); depth++) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }
}
