package ttt.store;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import ttt.club.auth.Keyring;
import ttt.club.roster.Names;

/** {@code keyring.json}: the cookies that servers have given this terminal. */
public final class KeyringFile implements Keyring {
  private final Path folder;
  private final SecretFile<Document> file;

  public KeyringFile(Path folder) {
    this.folder = folder;
    this.file = new SecretFile<>(folder.resolve("keyring.json"), Document.class);
  }

  private record Document(int version, List<Stored> cookies) {
    Document {
      StoreJson.checkVersion(version);
      cookies = List.copyOf(cookies);
    }
  }

  private record Stored(String server, String name, String cookie) {
    Stored {
      requireNonNull(name);
      requireNonNull(cookie);
    }

    /** A cookie is named after its club, and one address can serve different clubs in turn. */
    boolean isFromSameClubAs(String other) {
      return cookie.startsWith(other.substring(0, other.indexOf('=') + 1));
    }

    boolean isFor(String otherServer, String otherName) {
      return otherServer.equals(server) && Names.key(name).equals(Names.key(otherName));
    }
  }

  @Override
  public List<String> cookies(String server, String name) {
    return all()
        .filter(stored -> server.equals(stored.server()))
        .sorted(Comparator.comparing(stored -> !stored.isFor(server, name)))
        .map(Stored::cookie)
        .toList();
  }

  @Override
  public void keep(String server, String name, String cookie) {
    FolderLock.run(
        folder,
        () -> {
          Stream<Stored> others =
              all()
                  .filter(
                      stored -> !stored.isFor(server, name) || !stored.isFromSameClubAs(cookie));
          file.write(
              new Document(
                  StoreJson.VERSION,
                  Stream.concat(others, Stream.of(new Stored(server, name, cookie))).toList()));
        });
  }

  @Override
  public void checkWritable() {
    FolderLock.run(folder, () -> file.write(new Document(StoreJson.VERSION, all().toList())));
  }

  private Stream<Stored> all() {
    return file.read().stream().flatMap(document -> document.cookies().stream());
  }
}
