package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.OnlineGame;
import ttt.club.history.SavedGame;
import ttt.game.Rules;
import ttt.game.TicTacToe;

class JournalRecoveryTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private Path file() {
    return folder.resolve("online.jsonl");
  }

  private OnlineJournal open() {
    return new OnlineJournal(folder, warnings::add);
  }

  private static OnlineGame game(String id) {
    var seats = new Seats(Seat.parse("Alice", "a"), new Seat.Empty());
    return new OnlineGame(
        new SavedGame(id, seats, new TicTacToe(Rules.of(3, 3)), false, 0), null, false);
  }

  private List<String> restored() {
    try (var journal = open()) {
      return journal.restored().stream().map(game -> game.saved().id()).toList();
    }
  }

  /** The file that the only warning names. */
  private Path kept() {
    assertThat(warnings).hasSize(1);
    return Path.of(warnings.get(0).split("kept as ", 2)[1]);
  }

  @Test
  void aReplacedFileIsKeptAndTheGamesGoOn() throws IOException {
    try (var journal = open()) {
      journal.save(game("a"));
      Files.move(
          Files.writeString(folder.resolve("new"), "other"),
          file(),
          StandardCopyOption.REPLACE_EXISTING);
      journal.save(game("b"));
    }
    assertThat(restored()).containsExactlyInAnyOrder("a", "b");
    assertThat(kept()).hasContent("other");
  }

  @Test
  void aChangeAfterTheLastMoveIsNoticedOnClosing() throws IOException {
    try (var journal = open()) {
      journal.save(game("a"));
      Files.writeString(file(), "other");
    }
    assertThat(restored()).containsExactly("a");
    assertThat(kept()).hasContent("other");
  }

  @Test
  void aDeletedFileIsWrittenAgain() throws IOException {
    try (var journal = open()) {
      journal.save(game("a"));
      Files.delete(file());
      journal.save(game("b"));
    }
    assertThat(restored()).containsExactlyInAnyOrder("a", "b");
    assertThat(warnings).singleElement().asString().contains("was deleted");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100_000})
  void gamesAfterAnUnreadableLineGoOn(int length) throws IOException {
    try (var journal = open()) {
      journal.save(game("a"));
    }
    String damaged = "x".repeat(length) + "\n" + Files.readString(file());
    Files.writeString(file(), damaged);
    assertThat(restored()).containsExactly("a");
    assertThat(kept()).hasContent(damaged);
  }

  @Test
  void whatCannotBeOpenedIsMovedAside() throws IOException {
    Files.createDirectory(file());
    assertThat(restored()).isEmpty();
    assertThat(kept()).isDirectory();
  }

  @Test
  void aFileSavedByAnEditorIsNoDamage() throws IOException {
    try (var journal = open()) {
      journal.save(game("a"));
    }
    Files.writeString(file(), "\uFEFF" + Files.readString(file()).replace("\n", "\r\n\r\n"));
    assertThat(restored()).containsExactly("a");
    assertThat(warnings).isEmpty();
  }
}
