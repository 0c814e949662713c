package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.club.Ids;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.SavedGame;
import ttt.game.Notation;
import ttt.game.Rules;
import ttt.game.TicTacToe;

class SavedGameFilesTest {
  private static final String ID = "6fadn4fz394j";

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();
  private SavedGameFiles saves;
  private Path file;

  @BeforeEach
  void saveOneGame() {
    saves = new SavedGameFiles(folder, warnings::add);
    saves.save(game(ID, "a1"));
    file = folder.resolve("unfinished/" + ID + ".json");
  }

  private static SavedGame game(String id, String moves) {
    return new SavedGame(
        id,
        new Seats(Seat.parse("A", "a"), Seat.parse("B", "b")),
        Notation.play(new TicTacToe(Rules.of(3, 3)), moves),
        false,
        0);
  }

  @ParameterizedTest
  @ValueSource(strings = {ID + " (conflicted copy).json", "backup.json"})
  void onlyTheLatestCopyOfAGameIsListed(String name) throws IOException {
    Files.setLastModifiedTime(Files.copy(file, file.resolveSibling(name)), FileTime.fromMillis(1));
    saves.save(game(ID, "a1 b2"));
    assertThat(saves.latestFirst()).map(saved -> saved.game().moves().size()).containsExactly(2);
  }

  @Test
  void deletingAGameDeletesItsCopiesOnly() throws IOException {
    Files.copy(file, file.resolveSibling("backup.json"));
    saves.save(game("000000000000", "a1"));
    saves.delete(ID);
    assertThat(file.getParent().toFile().list()).containsExactly("000000000000.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s (conflicted copy).json", "Copy of %s.json", "%s_1.json"})
  void aCopyOfAnOlderFileIsKnownByItsName(String name) throws IOException {
    Files.copy(
        Path.of("src/test/resources/data-folders/1.0.0/unfinished", ID + ".json"),
        file.resolveSibling(name.formatted(ID)));
    assertThat(saves.latestFirst()).map(SavedGame::id).containsExactly(ID);
  }

  @Test
  void anIdThatIsAPathIsDamage() throws IOException {
    Files.writeString(file, Files.readString(file).replace(ID, "../players"));
    assertThat(saves.latestFirst()).isEmpty();
    assertThat(warnings).singleElement().asString().contains(ID, "damaged");
  }

  private void addStrays() throws IOException {
    Files.writeString(file.resolveSibling("torn.json"), "{");
    Files.createSymbolicLink(file.resolveSibling("link.json"), folder.resolve("gone"));
    Files.createDirectories(file.resolveSibling("folder.json/full"));
    Files.writeString(file.resolveSibling("notes.txt"), "mine");
  }

  @Test
  void eachUnreadableSaveIsNamed() throws IOException {
    addStrays();
    assertThat(saves.latestFirst()).map(SavedGame::id).containsExactly(ID);
    assertThat(warnings).hasSize(3);
    assertThat(warnings.toString())
        .contains("torn.json: it is damaged", "link.json: it is a link", "folder.json: it is not");
  }

  @Test
  void straysNeitherStopPruningNorArePruned() throws IOException {
    addStrays();
    var random = new SplittableRandom(1);
    for (int i = 0; i < SavedGameFiles.CAPACITY; i++) {
      saves.save(game(Ids.next(random), "a1"));
    }
    assertThat(file).doesNotExist();
    assertThat(file.getParent().toFile().list())
        .hasSize(SavedGameFiles.CAPACITY + 4)
        .contains("notes.txt", "torn.json");
  }
}
