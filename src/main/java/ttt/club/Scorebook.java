package ttt.club;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.TicTacToe;
import ttt.game.UserText;

/** Enters games in history, and so in the scores, and takes them back. */
public final class Scorebook {
  private final ClubRepository repository;
  private final InstantSource clock;

  public Scorebook(ClubRepository repository, InstantSource clock) {
    this.repository = repository;
    this.clock = clock;
  }

  /** A game and how it ended. */
  public record Entry(SavedGame game, Outcome outcome) {}

  /** Begins a game, so that a data folder that cannot take its result is found out now. */
  public SavedGame begin(Seats seats, TicTacToe game) {
    return repository.transact(
        transaction -> {
          Roster roster = transaction.roster();
          for (Mark side : Mark.values()) {
            if (seats.of(side).playerId() != null) {
              roster.confirm(seats.of(side));
            }
          }
          return new SavedGame(
              Ids.next(), roster.current(seats), game, false, transaction.prepareToRecord());
        });
  }

  /** Checks that games can be recorded, and returns the end of history. */
  public long prepareToRecord() {
    return repository.transact(ClubRepository.Transaction::prepareToRecord);
  }

  /** Records a game, unless another terminal that resumed it already has. */
  public Optional<FinishedGame> recordOnce(Entry entry) {
    return repository.transact(
        transaction -> {
          if (isRecorded(entry.game())) {
            return Optional.empty();
          }
          FinishedGame game = append(transaction, List.of(entry)).get(0);
          transaction.writeScores();
          return Optional.of(game);
        });
  }

  /**
   * Records games that only the caller can finish, with one sync, and leaves {@link #writeScores}
   * to it.
   */
  public List<FinishedGame> recordAll(List<Entry> entries) {
    return repository.transact(transaction -> append(transaction, entries));
  }

  /** Brings the stored scores up to date with history, and returns its end. */
  public long writeScores() {
    return repository.transact(
        transaction -> {
          transaction.writeScores();
          return transaction.historyEnd();
        });
  }

  public boolean isRecorded(SavedGame game) {
    return !game.practice() && latestEvent(game.id(), game.historyPosition()).isPresent();
  }

  /** The ids of those of the games that are in history, found in one search. */
  public Set<String> recordedAmong(List<SavedGame> games) {
    Set<String> wanted = games.stream().map(SavedGame::id).collect(Collectors.toSet());
    Set<String> found = new HashSet<>();
    games.stream()
        .mapToLong(SavedGame::historyPosition)
        .min()
        .ifPresent(
            earliest ->
                repository.searchHistory(
                    earliest,
                    List.of(),
                    (event, position) -> {
                      if (wanted.contains(event.game().id())) {
                        found.add(event.game().id());
                      }
                      return true;
                    }));
    return found;
  }

  /** The game with this id, under its players' present names. */
  public FinishedGame find(String id) {
    return standing(id).event().game().namedAsIn(repository.roster());
  }

  /** Takes a game back, and returns the players whose scores that changed. */
  public List<Player> voidGame(String id) {
    return repository.transact(
        transaction -> {
          Located found = standing(id);
          FinishedGame game = found.event().game();
          var voiding = new Voiding(Ids.next(), clock.instant(), game, found.position());
          transaction.append(List.of(voiding));
          transaction.writeScores();
          return Stream.of(game.seats().x(), game.seats().o())
              .flatMap(seat -> transaction.roster().withId(seat.playerId()).stream())
              .filter(player -> game.counted() && voiding.gamesAddedTo(player) != 0)
              .toList();
        });
  }

  private List<FinishedGame> append(ClubRepository.Transaction transaction, List<Entry> entries) {
    Roster roster = transaction.roster();
    List<FinishedGame> games = new ArrayList<>();
    for (Entry entry : entries) {
      SavedGame saved = entry.game();
      // A player who was removed during the game is no longer known, so it counts for neither.
      games.add(
          new FinishedGame(
              saved.id(),
              clock.instant(),
              roster.current(saved.seats()),
              saved.game().rules(),
              Notation.list(saved.game().moves()),
              roster.holds(saved.seats()),
              entry.outcome()));
    }
    transaction.append(games);
    return games;
  }

  private Located standing(String id) {
    Located found =
        Optional.of(UserText.fold(id))
            .filter(Ids::isId)
            .flatMap(folded -> latestEvent(folded, 0))
            .orElseThrow(
                () ->
                    new RefusedException(
                        "There is no game "
                            + UserText.quote(id)
                            + ". See the ids with: ttt history"));
    if (found.event() instanceof Voiding) {
      throw new RefusedException("Game " + UserText.quote(id) + " has been voided.");
    }
    return found;
  }

  private Optional<Located> latestEvent(String gameId, long after) {
    List<Located> found = new ArrayList<>();
    repository.searchHistory(
        after,
        List.of(gameId),
        (event, position) -> {
          if (event.game().id().equals(gameId)) {
            found.add(new Located(event, position));
          }
          return found.isEmpty();
        });
    return found.stream().findFirst();
  }

  private record Located(HistoryEvent event, long position) {}
}
