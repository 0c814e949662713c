package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.OnlineGame;
import ttt.club.history.SavedGame;
import ttt.game.Games;
import ttt.game.Mark;
import ttt.game.Rules;
import ttt.game.TicTacToe;

class OnlineJournalTest {
  @TempDir Path folder;

  @Test
  void staysSmallAndKeepsTheLatestOfEachOpenGame() throws IOException {
    var seats = new Seats(Seat.parse("Alice", "a"), new Seat.Empty());
    TicTacToe late =
        Games.playedAtRandom(new TicTacToe(Rules.of(6, 6)), 10, new SplittableRandom(1));
    var busy = new OnlineGame(new SavedGame("busy", seats, late, false, 7), Mark.O, true);
    try (var journal = new OnlineJournal(folder, warning -> {}, 5_000)) {
      journal.save(
          new OnlineGame(new SavedGame("quiet", seats, late.rewoundTo(1), false, 0), null, false));
      journal.save(new OnlineGame(new SavedGame("ended", seats, late, false, 0), null, false));
      for (int change = 0; change < 200; change++) {
        journal.save(busy);
      }
      journal.save(busy.with(busy.saved().with(late.rewoundTo(2), null)));
      journal.delete("ended");
    }
    assertThat(Files.size(folder.resolve("online.jsonl"))).isLessThan(7_000L);
    new OnlineJournal(folder, warning -> {}).close();
    try (var journal = new OnlineJournal(folder, warning -> {})) {
      assertThat(journal.restored())
          .map(
              game ->
                  game.saved().id()
                      + " "
                      + game.saved().game().moves().size()
                      + " "
                      + game.awaited()
                      + " "
                      + game.listed())
          .containsExactlyInAnyOrder("busy 2 O true", "quiet 1 null false");
    }
  }
}
