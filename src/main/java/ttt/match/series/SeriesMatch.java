package ttt.match.series;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import ttt.club.Seats;
import ttt.club.history.Outcome;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.match.Match;
import ttt.match.Scene;

/**
 * The games that people play in a tournament, one after another. Each rematch is the next of them.
 */
public final class SeriesMatch implements Match {
  private final Tournament tournament;
  private final Standings standings;
  private final Queue<Tournament.Pair> pairs;
  private final BiFunction<Seats, TicTacToe, Match> start;
  private Tournament.Fixture fixture;
  private Match game;
  private Scene scene;

  /** Begins the first game of these pairs. */
  public SeriesMatch(
      Tournament tournament,
      Standings standings,
      List<Tournament.Pair> pairs,
      BiFunction<Seats, TicTacToe, Match> start) {
    this.tournament = tournament;
    this.standings = standings;
    this.pairs = new ArrayDeque<>(pairs);
    this.start = start;
    fixture = new Tournament.Fixture(this.pairs.remove(), 0);
    game = start.apply(tournament.seats(fixture), tournament.opening(fixture));
    scene = describe();
  }

  public boolean isComplete() {
    return pairs.isEmpty() && standings.isComplete(fixture.pair());
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public CompletableFuture<?> nextChange() {
    return game.nextChange();
  }

  @Override
  public void catchUp() {
    act(game::catchUp);
  }

  @Override
  public void play(Square square) {
    act(() -> game.play(square));
  }

  @Override
  public void undo() {
    act(game::undo);
  }

  @Override
  public void resign() {
    act(game::resign);
  }

  @Override
  public void draw() {
    act(game::draw);
  }

  @Override
  public void claim() {
    act(game::claim);
  }

  @Override
  public void noteHint() {
    game.noteHint();
  }

  @Override
  public boolean isRemote() {
    return false;
  }

  @Override
  public boolean offersRematch() {
    return !isComplete();
  }

  @Override
  public Match rematch() {
    fixture =
        standings.isComplete(fixture.pair())
            ? new Tournament.Fixture(pairs.remove(), 0)
            : new Tournament.Fixture(fixture.pair(), fixture.number() + 1);
    game = start.apply(tournament.seats(fixture), tournament.opening(fixture));
    scene = describe();
    return this;
  }

  private void act(Runnable action) {
    boolean wasOver = scene.state().isOver();
    action.run();
    Outcome outcome = game.scene().state().outcome();
    if (outcome != null && !wasOver) {
      standings.add(fixture, outcome);
    }
    scene = describe();
  }

  private Scene describe() {
    Tournament.Pair pair = fixture.pair();
    return game.scene()
        .in(
            new Scene.Series(
                fixture.number() + 1,
                tournament.games(),
                tournament.name(pair.first()),
                tournament.name(pair.second()),
                standings.between(pair.first(), pair.second()),
                !isComplete()));
  }
}
