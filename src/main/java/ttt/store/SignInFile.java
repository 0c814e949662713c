package ttt.store;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ttt.club.Ids;
import ttt.club.auth.SignIn;
import ttt.club.auth.SignInRepository;

/** {@code sign-ins.json}: hashes of the secrets that this folder's server accepts. */
public final class SignInFile implements SignInRepository {
  private final Path folder;
  private final SecretFile<Document> file;
  private volatile Cached cached = new Cached("", Map.of());

  public SignInFile(Path folder) {
    this.folder = folder;
    this.file = new SecretFile<>(folder.resolve("sign-ins.json"), Document.class);
  }

  private record Document(int version, String club, List<Stored> signIns) {
    Document {
      StoreJson.checkVersion(version);
      requireNonNull(club);
      signIns = List.copyOf(signIns);
    }

    Map<String, SignIn> byHash() {
      Map<String, SignIn> all = new LinkedHashMap<>();
      for (Stored stored : signIns) {
        all.put(stored.hash(), stored.toSignIn());
      }
      return all;
    }
  }

  private record Stored(
      String hash, String player, @Nullable Long expires, @Nullable Boolean code) {
    static Stored of(SignIn signIn) {
      return new Stored(
          signIn.hash(),
          signIn.playerId(),
          signIn.expires() == null ? null : signIn.expires().toEpochMilli(),
          signIn.kind() == SignIn.Kind.CODE ? true : null);
    }

    SignIn toSignIn() {
      if (expires != null) {
        return new SignIn(hash, player, SignIn.Kind.INVITATION, Instant.ofEpochMilli(expires));
      }
      return new SignIn(
          hash, player, Boolean.TRUE.equals(code) ? SignIn.Kind.CODE : SignIn.Kind.DEVICE, null);
    }
  }

  private record Cached(String revision, Map<String, SignIn> byHash) {}

  @Override
  public Optional<SignIn> find(String hash) {
    Cached known = cached;
    String revision = Disk.revision(file.path());
    if (!revision.equals(known.revision())) {
      known = new Cached(revision, file.read().map(Document::byHash).orElse(Map.of()));
      cached = known;
    }
    return Optional.ofNullable(known.byHash().get(hash));
  }

  @Override
  public <T> T update(Function<Map<String, SignIn>, T> change) {
    return FolderLock.holding(
        folder,
        () -> {
          Document before = file.read().orElseGet(SignInFile::empty);
          Map<String, SignIn> all = before.byHash();
          T result = change.apply(all);
          if (!all.equals(before.byHash())) {
            file.write(
                new Document(
                    StoreJson.VERSION,
                    before.club(),
                    all.values().stream().map(Stored::of).toList()));
            // Spares the next message on a socket from reading the whole file again.
            cached = new Cached(Disk.revision(file.path()), Map.copyOf(all));
          }
          return result;
        });
  }

  @Override
  public String clubId() {
    return FolderLock.holding(
        folder,
        () ->
            file.read()
                .orElseGet(
                    () -> {
                      Document first = empty();
                      file.write(first);
                      return first;
                    })
                .club());
  }

  private static Document empty() {
    return new Document(StoreJson.VERSION, Ids.next(), List.of());
  }
}
