package ttt.club;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import ttt.game.Mark;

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
    // A voiding stands after its game, so a search from the end meets it first.
    Set<String> voided = new HashSet<>();
    repository.searchHistory(
        0,
        participants.mentions(),
        (event, position) -> {
          FinishedGame game = event.game();
          if (event instanceof Voiding) {
            voided.add(game.id());
            return true;
          }
          Optional<Mark> side = participants.sideOfFirst(game.seats());
          return voided.remove(game.id()) || side.isEmpty() || goOn.test(game, side.get());
        });
  }
}
