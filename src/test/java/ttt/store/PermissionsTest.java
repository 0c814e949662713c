package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.SavedGame;
import ttt.game.Rules;
import ttt.game.TicTacToe;

/** The modes here are ones that the usual umasks would not let through. */
class PermissionsTest {
  private static final String SHARED = "rw-rw--w-";

  @TempDir Path folder;
  private Path roster;

  @BeforeEach
  void shareTheRoster() throws IOException {
    roster = Files.writeString(folder.resolve("players.json"), "{}");
    Files.setPosixFilePermissions(roster, PosixFilePermissions.fromString(SHARED));
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  @ParameterizedTest
  @CsvSource({"players.json,WRITTEN", "players.json,SYNCED", "new,WRITTEN", "new,SYNCED"})
  void aWrittenFileIsShared(String name, Disk.Care care) throws IOException {
    Disk.replace(folder.resolve(name), care, out -> out.write('a'));
    assertThat(mode(folder.resolve(name))).isEqualTo(SHARED);
  }

  @Test
  void aSecretIsNotShared() throws IOException {
    new SignInFile(folder).clubId();
    assertThat(mode(folder.resolve("sign-ins.json"))).isEqualTo("rw-------");
  }

  @Test
  void aSaveItsFolderAndTheLockAreShared() throws IOException {
    var seats = new Seats(Seat.parse("A", "a"), Seat.parse("B", "b"));
    new SavedGameFiles(folder, warning -> {})
        .save(new SavedGame("g", seats, new TicTacToe(Rules.of(3, 3)), false, 0));
    assertThat(mode(folder.resolve("unfinished"))).isEqualTo("rwxrwx-w-");
    assertThat(mode(folder.resolve("unfinished/g.json"))).isEqualTo(SHARED);
    assertThat(mode(folder.resolve(".ttt.lock"))).isEqualTo(SHARED);
  }

  @Test
  void aReadOnlyRosterDoesNotMakeNewFilesReadOnly() throws IOException {
    Files.setPosixFilePermissions(roster, PosixFilePermissions.fromString("r--------"));
    Permissions.createLikeRoster(folder.resolve("new"));
    assertThat(mode(folder.resolve("new"))).isEqualTo("rw-------");
  }

  @Test
  void copiesAreDatedDistinctAndShared() throws IOException {
    List<Path> copies = List.of(Disk.keepCopy(roster), Disk.keepCopy(roster));
    assertThat(copies).doesNotHaveDuplicates();
    for (Path copy : copies) {
      assertThat(copy.getFileName().toString())
          .matches("players-\\d{4}-\\d\\d-\\d\\d-\\d{6}(-2)?\\.json");
      assertThat(copy).hasContent("{}");
      assertThat(mode(copy)).isEqualTo(SHARED);
    }
  }

  @Test
  void aNewDataFolderIsPrivate() throws IOException {
    FolderLock.run(folder.resolve("new"), () -> {});
    assertThat(mode(folder.resolve("new"))).isEqualTo("rwx------");
  }
}
