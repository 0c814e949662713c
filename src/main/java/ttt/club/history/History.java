package ttt.club.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ttt.club.ClubRepository;
import ttt.club.Ids;
import ttt.club.Score;
import ttt.club.Seat;
import ttt.club.Stamp;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Result;
import ttt.game.UserText;

/** Looks up finished games that have not been voided, under their players' present names. */
public final class History {
  private static final int SHORTEST_ID = 4;
  private static final int MOST_IDS_OFFERED = 3;

  private final ClubRepository repository;
  private final DateRange range;

  public History(ClubRepository repository) {
    this(repository, DateRange.ALWAYS);
  }

  private History(ClubRepository repository, DateRange range) {
    this.repository = repository;
    this.range = range;
  }

  /** The history whose lists and scores have only the games of these days. */
  public History during(DateRange days) {
    return new History(repository, days);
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

  /** All of a player's games, newest first. */
  public List<FinishedGame> gamesOf(Player player) {
    List<FinishedGame> games = new ArrayList<>();
    forEachLatest(
        Integer.MAX_VALUE,
        Participants.of(List.of(new Participants.Participant(Seat.of(player)))),
        games::add);
    return games;
  }

  public List<FinishedGame> latest(int limit) {
    return latest(limit, Participants.ANYONE);
  }

  public List<FinishedGame> latest(int limit, Participants participants) {
    List<FinishedGame> games = new ArrayList<>();
    forEachLatest(limit, participants, games::add);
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

  /** What is new about a game, if it is a player's win over the computer. */
  public Optional<FirstWin> firstWin(FinishedGame win) {
    Mark winner = win.outcome().result().winner().orElse(null);
    if (winner == null
        || !(win.seats().of(winner) instanceof Seat.Member player)
        || !(win.seats().of(winner.opponent()) instanceof Seat.Computer level)) {
      return Optional.empty();
    }
    var isFirst = new AtomicBoolean(true);
    search(
        Participants.of(
            List.of(new Participants.Participant(player), new Participants.Participant(level))),
        (game, side) -> {
          boolean won = game.outcome().result() == Result.winFor(side);
          if (won && !game.id().equals(win.id()) && (win.assisted() || !game.assisted())) {
            isFirst.set(false);
          }
          return isFirst.get();
        });
    return isFirst.get()
        ? Optional.of(win.assisted() ? FirstWin.ASSISTED : FirstWin.UNAIDED)
        : Optional.empty();
  }

  private void search(Participants participants, BiPredicate<FinishedGame, Mark> goOn) {
    repository.forEachGame(
        participants.mentions(),
        game ->
            range.contains(game.at())
                ? participants
                    .sideOfFirst(game.seats())
                    .map(side -> goOn.test(game, side))
                    .orElse(true)
                : !precedesRange(game));
  }

  /**
   * Whether this game and all before it are too early. A clock that was put back gives a game an
   * early time, but not an early place in the order.
   */
  private boolean precedesRange(FinishedGame game) {
    return game.at().isBefore(range.start())
        && game.playOrder() / Stamp.TICKS_PER_MILLISECOND < range.start().toEpochMilli();
  }

  /** The game with this id, or the only one whose id starts so. */
  public FinishedGame findByStart(String typed) {
    String start = UserText.fold(typed);
    if (Ids.isId(start)) {
      return find(typed);
    }
    if (start.length() < SHORTEST_ID) {
      throw new RefusedException(
          "There is no game "
              + UserText.quote(typed)
              + ". Give at least four characters of an id from: ttt history");
    }
    List<FinishedGame> found = new ArrayList<>();
    repository.forEachGame(
        List.of(start),
        game -> {
          if (game.id().startsWith(start)) {
            found.add(game);
          }
          return found.size() < MOST_IDS_OFFERED;
        });
    if (found.size() > 1) {
      throw new RefusedException(
          "More than one game's id starts with "
              + UserText.quote(typed)
              + ". Type more of it, such as "
              + found.stream().map(FinishedGame::id).collect(Collectors.joining(" or "))
              + ".");
    }
    if (found.isEmpty()) {
      throw missing(typed, repository.voidedGames().stream().anyMatch(id -> id.startsWith(start)));
    }
    return found.get(0).namedAsIn(repository.roster());
  }

  /** The game with this whole id. */
  public FinishedGame find(String typed) {
    String id = UserText.fold(typed);
    List<FinishedGame> found = new ArrayList<>();
    if (Ids.isId(id)) {
      repository.forEachGame(List.of(id), game -> !(game.id().equals(id) && found.add(game)));
    }
    if (found.isEmpty()) {
      throw missing(typed, Ids.isId(id) && repository.hasGame(id));
    }
    return found.get(0).namedAsIn(repository.roster());
  }

  private static RefusedException missing(String typed, boolean voided) {
    return new RefusedException(
        voided
            ? "Game " + UserText.quote(typed) + " has been voided."
            : "There is no game " + UserText.quote(typed) + ". See the ids with: ttt history");
  }
}
