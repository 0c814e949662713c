package ttt.match;

import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import ttt.club.Seats;
import ttt.club.history.SavedGame;
import ttt.club.roster.Roster;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** A {@link MatchRunner} as the people at this terminal see it and act on it. */
public final class LocalMatch implements Match {
  private final Setup setup;
  private final Mailbox<Runnable> events = new Mailbox<>();
  private final MatchRunner runner;
  private final @Nullable Roster roster;
  private Scene scene;

  /** Where games are kept, and who plays the seats that no person has. */
  public record Setup(FolderStore store, Agent.Factory agents, InstantSource clock) {}

  /** The roster is given for a resumed game. */
  private LocalMatch(Setup setup, SavedGame game, @Nullable Roster roster) {
    var context =
        new MatchRunner.Context(setup.store(), setup.agents(), setup.clock(), events::add);
    this.setup = setup;
    this.roster = roster;
    this.runner =
        roster != null ? MatchRunner.resume(context, game) : MatchRunner.start(context, game);
    this.scene = describe();
  }

  /** Begins a game, perhaps with moves already made. */
  public static LocalMatch start(Setup setup, Seats seats, TicTacToe game, boolean practice) {
    return new LocalMatch(setup, setup.store().begin(seats, game, practice), null);
  }

  /** Goes on with a saved game, whose players may have left the roster since. */
  public static LocalMatch resume(Setup setup, SavedGame saved, Roster roster) {
    setup.store().prepareToResume(saved);
    return new LocalMatch(setup, saved, roster);
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public CompletableFuture<?> nextChange() {
    return events.ready();
  }

  @Override
  public void catchUp() {
    act(events.take());
  }

  @Override
  public void play(Square square) {
    act(() -> runner.play(square));
  }

  @Override
  public void undo() {
    act(runner::undo);
  }

  @Override
  public void noteHint() {
    runner.noteHint();
  }

  @Override
  public void resign() {
    MatchState state = runner.state();
    if (!state.seats().hasPerson()) {
      throw new RefusedException("You are only watching. Type quit to leave.");
    }
    Mark toMove = state.game().toMove();
    act(() -> runner.resign(state.seatToMove().isPerson() ? toMove : toMove.opponent()));
  }

  @Override
  public void draw() {
    act(runner::draw);
  }

  @Override
  public void claim() {
    throw new RefusedException("A win can only be claimed online, from an opponent who has left.");
  }

  @Override
  public boolean isRemote() {
    return false;
  }

  @Override
  public boolean offersRematch() {
    return true;
  }

  @Override
  public Match rematch() {
    return new LocalMatch(setup, runner.rematch(), null);
  }

  private void act(Runnable action) {
    action.run();
    scene = describe();
  }

  private Scene describe() {
    MatchState state =
        roster == null || runner.state().isOver() ? runner.state() : runner.state().seenIn(roster);
    Scene.Turn turn =
        state.isOver()
            ? Scene.Turn.ENDED
            : state.seatToMove().isPerson() ? Scene.Turn.HERE : Scene.Turn.ELSEWHERE;
    return new Scene(
        state,
        turn,
        null,
        setup.store().notice(),
        null,
        state.isOver() ? setup.store().firstWin() : null);
  }
}
