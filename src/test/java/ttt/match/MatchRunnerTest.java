package ttt.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import ttt.ai.Level;
import ttt.cli.Cli;
import ttt.club.Ids;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.StorageException;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.club.history.SavedGame;
import ttt.game.Games;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.Result;
import ttt.game.Square;
import ttt.game.TicTacToe;

class MatchRunnerTest {
  private static final Seats PEOPLE =
      new Seats(new Seat.Member("a", "Alice"), new Seat.Member("b", "Bob"));
  private static final Seats WITH_COMPUTER = new Seats(PEOPLE.x(), new Seat.Computer(Level.EASY));

  private final List<SavedGame> saves = new ArrayList<>();
  private final List<SavedGame> deleted = new ArrayList<>();
  private final CompletableFuture<Optional<FinishedGame>> recorded = new CompletableFuture<>();
  private final Queue<Runnable> events = new ArrayDeque<>();
  private final List<CompletableFuture<Square>> asked = new ArrayList<>();
  private final List<MatchState> toldOfEnd = new ArrayList<>();
  private int agentsMade;
  private boolean diskFull;
  private Instant now = Instant.EPOCH;

  private final GameStore store =
      new GameStore() {
        @Override
        public SavedGame begin(Seats seats, TicTacToe game, boolean practice) {
          return new SavedGame(Ids.next(), seats, game, practice, 0);
        }

        @Override
        public void save(SavedGame game) {
          if (diskFull) {
            throw new StorageException("Full", null);
          }
          saves.add(game);
        }

        @Override
        public CompletableFuture<Optional<FinishedGame>> record(SavedGame ended) {
          return recorded;
        }

        @Override
        public void delete(SavedGame game) {
          deleted.add(game);
        }
      };

  private final MatchRunner.Context context =
      new MatchRunner.Context(store, (seat, rules) -> agent(), () -> now, events::add);

  private Agent agent() {
    agentsMade++;
    return new Agent() {
      @Override
      public CompletableFuture<Square> move(MatchState state) {
        asked.add(new CompletableFuture<>());
        return asked.get(asked.size() - 1);
      }

      @Override
      public void finish(MatchState end) {
        toldOfEnd.add(end);
      }
    };
  }

  private MatchRunner start(Seats seats, String moves) {
    return MatchRunner.start(context, store.begin(seats, Games.played(3, 3, moves), false));
  }

  private void runEvents() {
    while (!events.isEmpty()) {
      events.remove().run();
    }
  }

  private void answer(String move) {
    asked.get(asked.size() - 1).complete(square(move));
    runEvents();
  }

  private void sync() {
    recorded.complete(Optional.empty());
    runEvents();
  }

  private static Square square(String name) {
    return Notation.square(name, 3);
  }

  @Test
  void aMoveThatCannotBeSavedIsNotShown() {
    MatchRunner runner = start(PEOPLE, "a1");
    diskFull = true;
    assertThatThrownBy(() -> runner.play(square("b2"))).isInstanceOf(StorageException.class);
    assertThat(runner.state().game().moves()).hasSize(1);
  }

  @Test
  void aResultShowsOnlyOnceItIsRecorded() {
    MatchRunner runner = start(PEOPLE, "a1 a2 b1 b2");
    runner.play(square("c1"));
    assertThat(runner.state().game().moves()).hasSize(4);
    sync();
    assertThat(runner.state().winner()).contains(PEOPLE.x());
    assertThat(deleted).hasSize(1);
  }

  @Test
  void nothingCanBeDoneWhileAResultIsRecorded() {
    MatchRunner runner = start(PEOPLE, "a1 a2");
    runner.resign(Mark.X);
    assertThatThrownBy(() -> runner.resign(Mark.O)).hasMessageContaining("already over");
  }

  @Test
  void aResignationThatWasNeverRecordedIsRecordedOnResuming() {
    start(PEOPLE, "a1 a2").resign(Mark.X);
    MatchRunner resumed = MatchRunner.resume(context, saves.get(saves.size() - 1));
    sync();
    assertThat(resumed.state().outcome()).isEqualTo(new Outcome(Result.O, Outcome.Ending.RESIGNED));
  }

  @Test
  void aGameThatIsEnteredWholeNeedsNoSave() {
    start(PEOPLE, Cli.X_WINS);
    assertThat(saves).isEmpty();
  }

  @Test
  void oneAgentPlaysTheWholeGameAndIsToldOfItsEnd() {
    MatchRunner runner = start(WITH_COMPUTER, "a1");
    answer("a2");
    runner.play(square("b1"));
    answer("b2");
    runner.play(square("c1"));
    sync();
    assertThat(agentsMade).isOne();
    assertThat(toldOfEnd).containsExactly(runner.state());
  }

  @Test
  void anAnswerToAPositionThatWasUndoneIsDropped() {
    MatchRunner runner = start(WITH_COMPUTER, "a1");
    asked.get(0).complete(square("b2"));
    runner.undo();
    runEvents();
    assertThat(runner.state().game().moves()).isEmpty();
  }

  @Test
  void anAgentThatFailedCanBeAskedAgain() {
    MatchRunner runner = start(WITH_COMPUTER, "a1");
    asked.get(0).completeExceptionally(new StorageException("No model", null));
    assertThatThrownBy(this::runEvents).hasMessage("No model");
    runner.askAgent();
    answer("b2");
    assertThat(runner.state().game().moves()).hasSize(2);
  }

  @Test
  void aTurnBeginsByTheGivenClock() {
    MatchRunner runner = start(PEOPLE, "");
    now = now.plusSeconds(7);
    runner.play(square("a1"));
    assertThat(runner.turnBegan()).isEqualTo(now);
  }

  @Test
  void aCancelledGameHasNoResultAndNoSave() {
    MatchRunner runner = start(PEOPLE, "a1");
    runner.cancel();
    assertThat(runner.state().outcome()).isNull();
    assertThat(deleted).hasSize(1);
  }

  @Test
  void aRematchSwapsTheSidesOnAnEmptyBoard() {
    MatchRunner runner = start(PEOPLE, Cli.X_WINS);
    assertThatThrownBy(runner::rematch).hasMessageContaining("finished game");
    sync();
    assertThat(runner.rematch())
        .returns(PEOPLE.swapped(), SavedGame::seats)
        .returns(List.of(), next -> next.game().moves());
  }
}
