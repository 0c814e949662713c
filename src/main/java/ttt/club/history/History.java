package ttt.club.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import ttt.club.ClubRepository;
import ttt.club.Ids;
import ttt.club.Score;
import ttt.club.roster.Roster;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** Looks up finished games that have not been voided, under their players' present names. */
public final class History {
  private final ClubRepository repository;

  public History(ClubRepository repository) {
    this.repository = repository;
  }

  /**
   * Hands over up to {@code limit} games, newest first, without holding them all in memory, and
   * returns how many.
   */
  public int forEachLatest(int limit, Participants participants, Consumer<FinishedGame> action) {
    Roster roster = repository.roster();
    var count = new AtomicInteger();
    search(
        participants,
        (game, side) -> {
          action.accept(game.namedAsIn(roster));
          return count.incrementAndGet() < limit;
        });
    return count.get();
  }

  public List<FinishedGame> latest(int limit) {
    List<FinishedGame> games = new ArrayList<>();
    forEachLatest(limit, Participants.ANYONE, games::add);
    return games;
  }

  /** The first participant's score in all of their games. */
  public Score headToHead(Participants participants) {
    var score = new AtomicReference<>(Score.ZERO);
    search(
        participants,
        (game, side) -> {
          score.updateAndGet(sum -> sum.plus(1, game.outcome().result(), side));
          return true;
        });
    return requireNonNull(score.get());
  }

  private void search(Participants participants, BiPredicate<FinishedGame, Mark> goOn) {
    repository.forEachGame(
        participants.mentions(),
        game ->
            participants.sideOfFirst(game.seats()).map(side -> goOn.test(game, side)).orElse(true));
  }

  /** The game with this id. */
  public FinishedGame find(String typed) {
    String id = UserText.fold(typed);
    List<FinishedGame> found = new ArrayList<>();
    if (Ids.isId(id)) {
      repository.forEachGame(List.of(id), game -> !(game.id().equals(id) && found.add(game)));
      if (found.isEmpty() && repository.hasGame(id)) {
        throw new RefusedException("Game " + UserText.quote(typed) + " has been voided.");
      }
    }
    if (found.isEmpty()) {
      throw new RefusedException(
          "There is no game " + UserText.quote(typed) + ". See the ids with: ttt history");
    }
    return found.get(0).namedAsIn(repository.roster());
  }
}
