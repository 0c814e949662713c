package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.SavedGame;
import ttt.club.roster.Club;
import ttt.club.roster.Player;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.store.scores.JsonRepository;

/** On a file system like Windows's, which has no modes and cannot open a folder as a file. */
class WindowsFilesTest {
  private final FileSystem disk =
      Jimfs.newFileSystem(
          Configuration.windows().toBuilder().setAttributeViews("basic", "owner", "acl").build());
  private final Path folder = disk.getPath("C:\\Users\\Ann\\ttt");

  @BeforeEach
  void addAPlayer() {
    new Club(repository()).add(List.of("Ann"), false);
  }

  @AfterEach
  void closeDisk() throws IOException {
    disk.close();
  }

  @Test
  void theRosterCanBeReplaced() {
    new Club(repository()).add(List.of("Bo"), false);
    assertThat(repository().roster().players())
        .extracting(Player::name)
        .containsExactly("Ann", "Bo");
  }

  @Test
  void aCopyCanBeKept() {
    Path roster = folder.resolve("players.json");
    assertThat(Disk.keepCopy(roster)).hasSameBinaryContentAs(roster);
  }

  @Test
  void aGameCanBeSaved() {
    var seats = new Seats(Seat.parse("A", "a"), Seat.parse("B", "b"));
    new SavedGameFiles(folder, warning -> {})
        .save(new SavedGame("g", seats, new TicTacToe(Rules.of(3, 3)), false, 0));
    assertThat(folder.resolve("unfinished\\g.json")).isNotEmptyFile();
  }

  @Test
  void onlyItsOwnerMayReadASecret() throws IOException {
    new SignInFile(folder).clubId();
    var access =
        Files.getFileAttributeView(folder.resolve("sign-ins.json"), AclFileAttributeView.class);
    assertThat(access.getAcl()).extracting(AclEntry::principal).containsExactly(access.getOwner());
  }

  private JsonRepository repository() {
    return new JsonRepository(folder, Clock.systemUTC(), warning -> {});
  }
}
