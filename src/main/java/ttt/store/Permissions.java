package ttt.store;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Gives files their mode and group whatever the writer's umask, so that users who share a data
 * folder do not lock each other out. What is new takes after {@code players.json}, if there is one.
 * Windows has no modes: there all but a secret takes the access list of its folder.
 */
public final class Permissions {
  private static final String ROSTER = "players.json";

  private Permissions() {}

  static boolean hasModes(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** Private to its owner, as the XDG specification asks. */
  static void createDataFolder(Path folder) throws IOException {
    if (hasModes(folder)) {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE, OWNER_EXECUTE)));
    } else {
      Files.createDirectories(folder);
    }
  }

  /** Creates a file that lies directly in a data folder, unless it exists. */
  public static void createLikeRoster(Path file) throws IOException {
    createLikeRoster(Disk.followLinks(file), Disk.folderOf(file));
  }

  static void createLikeRoster(Path file, Path dataFolder) throws IOException {
    if (Files.exists(file)) {
      return;
    }
    Path roster = dataFolder.resolve(ROSTER);
    try {
      if (hasModes(roster) && Files.exists(roster)) {
        PosixFileAttributes model = read(roster);
        create(file, model, usableMode(model));
      } else {
        Files.createFile(file);
      }
    } catch (FileAlreadyExistsException ignored) {
      // Another process has just created it.
    }
  }

  /** Creates a folder directly in a data folder, unless it exists. */
  static void createFolderLikeRoster(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      return;
    }
    Files.createDirectory(folder);
    Path roster = folder.resolveSibling(ROSTER);
    if (hasModes(roster) && Files.exists(roster)) {
      PosixFileAttributes model = read(roster);
      Set<PosixFilePermission> mode = usableMode(model);
      mode.add(OWNER_EXECUTE);
      if (mode.contains(GROUP_READ)) {
        mode.add(GROUP_EXECUTE);
      }
      if (mode.contains(OTHERS_READ)) {
        mode.add(OTHERS_EXECUTE);
      }
      apply(folder, model, mode);
    }
  }

  /** Creates an empty file with the mode and group of another. */
  static void createLike(Path original, Path file) throws IOException {
    PosixFileAttributes model = read(original);
    create(file, model, model.permissions());
  }

  /** Copies a file with its mode, group and access lists. */
  static void copyFile(Path original, Path copy) throws IOException {
    Files.copy(original, copy, StandardCopyOption.COPY_ATTRIBUTES);
    if (hasModes(copy)) {
      // That call gives up on the group and the mode when it cannot set the owner.
      PosixFileAttributes model = read(original);
      apply(copy, model, model.permissions());
    }
  }

  static void createSecret(Path file) throws IOException {
    if (hasModes(file)) {
      Files.createFile(file, PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE)));
      return;
    }
    Files.createFile(file);
    if (Files.getFileStore(file).supportsFileAttributeView(AclFileAttributeView.class)) {
      AclEntry entry =
          AclEntry.newBuilder()
              .setType(AclEntryType.ALLOW)
              .setPrincipal(thisUser(file))
              .setPermissions(EnumSet.allOf(AclEntryPermission.class))
              .build();
      Files.getFileAttributeView(file, AclFileAttributeView.class).setAcl(List.of(entry));
    }
  }

  /** What a program run as administrator creates is owned by that whole group. */
  private static UserPrincipal thisUser(Path file) throws IOException {
    UserPrincipal owner = Files.getOwner(file);
    if (!(owner instanceof GroupPrincipal)) {
      return owner;
    }
    String name = ProcessHandle.current().info().user().orElse(System.getProperty("user.name"));
    return file.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(name);
  }

  private static PosixFileAttributes read(Path file) throws IOException {
    return Files.readAttributes(file, PosixFileAttributes.class);
  }

  /** A roster that is read-only for a while must not leave a lock file so for good. */
  private static Set<PosixFilePermission> usableMode(PosixFileAttributes model) {
    Set<PosixFilePermission> mode = EnumSet.of(OWNER_READ, OWNER_WRITE);
    mode.addAll(model.permissions());
    return mode;
  }

  private static void create(Path file, PosixFileAttributes model, Set<PosixFilePermission> mode)
      throws IOException {
    Files.createFile(file, PosixFilePermissions.asFileAttribute(mode));
    apply(file, model, mode);
  }

  private static void apply(Path path, PosixFileAttributes model, Set<PosixFilePermission> mode)
      throws IOException {
    var view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    ifAllowed(() -> view.setGroup(model.group()));
    ifAllowed(() -> view.setPermissions(mode));
    ifAllowed(() -> view.setOwner(model.owner()));
  }

  private interface Change {
    void make() throws IOException;
  }

  private static void ifAllowed(Change change) throws IOException {
    try {
      change.make();
    } catch (FileSystemException ignored) {
      // Only root may set an owner, only a member a group, and some disks have no modes.
    }
  }
}
