package ttt.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.ai.Computers;
import ttt.ai.Hint;
import ttt.ai.learning.Model;
import ttt.game.Games;
import ttt.game.Notation;
import ttt.game.Square;
import ttt.match.Match;
import ttt.match.MatchState;
import ttt.match.Scene;
import ttt.match.Stakes;

class MoveLoopTest {
  private static final Computers COMPUTERS =
      new Computers(Duration.ofMinutes(1), new SplittableRandom(1), Model::new);

  private final FakeView view = new FakeView();

  @Test
  void playsEntriesUntilTheGameEnds() {
    Scene last = play(new FakeMatch(States.empty(3)), "a1", "a2", "b1", "b2", "c1", "unread");
    assertThat(last.state().winner()).contains(States.SEATS.x());
    assertThat(view.entries).containsExactly("unread");
  }

  @Test
  void showsEachSceneOnce() {
    play(new FakeMatch(States.empty(3)), "help", "b2", "", "help");
    assertThat(view.shown)
        .extracting(MoveLoopTest::moves)
        .containsExactly(List.of(), List.of("b2"));
  }

  @Test
  void theLetterQQuits() {
    assertThat(moves(play(new FakeMatch(States.empty(16)), "Q", "a1"))).isEmpty();
  }

  @Test
  void theLetterQDoesNotQuitWhereItIsAColumn() {
    assertThat(moves(play(new FakeMatch(States.empty(17)), "q", "q1"))).containsExactly("q1");
  }

  @Test
  void quitIsUnderstoodInAnyCase() {
    assertThat(moves(play(new FakeMatch(States.empty(3)), "b2", "QUIT", "a1")))
        .containsExactly("b2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"b2", "z9", "nonsense"})
  void aBadEntryIsRefusedAndPlayGoesOn(String entry) {
    Scene last = play(new FakeMatch(States.after("b2")), entry, "a1");
    assertThat(view.refusals).hasSize(1);
    assertThat(moves(last)).containsExactly("b2", "a1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"undo", "draw", "resign", "claim"})
  void passesACommandToTheMatch(String command) {
    var match = new FakeMatch(States.empty(3));
    play(match, command);
    assertThat(match.commands).containsExactly(command);
  }

  @Test
  void helpAsksTheView() {
    play(new FakeMatch(States.empty(3)), "help");
    assertThat(view.helped).isTrue();
  }

  @Test
  void aHintIsTheBestMove() {
    play(new FakeMatch(States.of(Games.played(3, 3, "a1 a2 b1 b2"), Stakes.PRACTICE)), "hint");
    assertThat(Notation.names(view.hints)).containsExactly("c1");
  }

  @Test
  void aGameThatCountsHasNoHints() {
    play(new FakeMatch(States.empty(3)), "hint");
    assertThat(view.hints).isEmpty();
    assertThat(view.refusals).singleElement().asString().contains("no hints");
  }

  @Test
  void aMoveTypedAheadWaitsForItsTurn() {
    assertThat(moves(play(opponentToMove(), "a1", FakeView.CHANGE))).containsExactly("b2", "a1");
  }

  @Test
  void aLocalQuitWaitsBehindMovesTypedAhead() {
    assertThat(moves(play(opponentToMove(), "a1", "quit", FakeView.CHANGE, "c3")))
        .containsExactly("b2", "a1");
  }

  @Test
  void anOnlineQuitDoesNotWait() {
    FakeMatch match = opponentToMove();
    match.remote = true;
    assertThat(moves(play(match, "a1", "quit", FakeView.CHANGE))).isEmpty();
  }

  @Test
  void anOnlineMoveTypedAheadIsAcknowledged() {
    FakeMatch match = opponentToMove();
    match.remote = true;
    play(match, "a1");
    assertThat(view.refusals).singleElement().asString().contains("not your turn", "a1");
  }

  @Test
  void aViewThatDoesNotListenIsReadOnlyOnItsTurn() {
    view.listens = false;
    assertThat(moves(play(opponentToMove(), "quit"))).containsExactly("b2");
  }

  @Test
  void aRematchIsPlayedWhenTheViewWantsOne() {
    view.rematch = true;
    assertThat(moves(play(new FakeMatch(States.after(States.X_WINS)), "c3"))).containsExactly("c3");
  }

  private Scene play(Match match, String... entries) {
    view.entries.addAll(List.of(entries));
    return new MoveLoop(view, COMPUTERS).play(match);
  }

  private static FakeMatch opponentToMove() {
    var match = new FakeMatch(States.empty(3));
    match.scene = new Scene(States.empty(3), Scene.Turn.ELSEWHERE, null, null);
    return match;
  }

  private static List<String> moves(Scene scene) {
    return Notation.names(scene.state().game().moves());
  }

  /** Plays moves and records other commands. Its opponent's move is b2. */
  private static final class FakeMatch implements Match {
    final List<String> commands = new ArrayList<>();
    Scene scene;
    boolean remote;

    FakeMatch(MatchState state) {
      scene = States.scene(state);
    }

    @Override
    public Scene scene() {
      return scene;
    }

    @Override
    public CompletableFuture<?> nextChange() {
      return CompletableFuture.completedFuture(true);
    }

    @Override
    public void catchUp() {
      play(new Square(1, 1));
    }

    @Override
    public void play(Square square) {
      scene = States.scene(scene.state().play(square));
    }

    @Override
    public void undo() {
      commands.add("undo");
    }

    @Override
    public void resign() {
      commands.add("resign");
    }

    @Override
    public void draw() {
      commands.add("draw");
    }

    @Override
    public void claim() {
      commands.add("claim");
    }

    @Override
    public boolean isRemote() {
      return remote;
    }

    @Override
    public boolean offersRematch() {
      return true;
    }

    @Override
    public Match rematch() {
      return new FakeMatch(States.empty(3));
    }
  }

  /** Gives scripted entries and then quits, and records what it is told. */
  private static final class FakeView implements GameView {
    /** In the script, the point at which the match changes during a read. */
    static final String CHANGE = "<change>";

    final Queue<String> entries = new ArrayDeque<>();
    final List<Scene> shown = new ArrayList<>();
    final List<String> refusals = new ArrayList<>();
    final List<Square> hints = new ArrayList<>();
    boolean helped;
    boolean listens = true;
    boolean rematch;

    @Override
    public void show(Scene scene) {
      shown.add(scene);
    }

    @Override
    public void refuse(String reason) {
      refusals.add(reason);
    }

    @Override
    public void help() {
      helped = true;
    }

    @Override
    public void hint(Hint hint) {
      hints.add(hint.move());
    }

    @Override
    public Optional<String> read(CompletableFuture<?> change) {
      String entry = entries.isEmpty() ? MoveLoop.QUIT : entries.remove();
      return entry.equals(CHANGE) ? Optional.empty() : Optional.of(entry);
    }

    @Override
    public boolean listensOutOfTurn(Match match) {
      return listens;
    }

    @Override
    public boolean wantsRematch(Match match) {
      return rematch;
    }
  }
}
