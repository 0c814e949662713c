package ttt.club.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ttt.club.ClubRepository;
import ttt.club.Ids;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.TicTacToe;

/** Enters games in history, and so in the scores, and takes them back. */
public final class Scorebook {
  private final ClubRepository repository;

  public Scorebook(ClubRepository repository) {
    this.repository = repository;
  }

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
          transaction.prepareToRecord();
          return new SavedGame(
              Ids.next(), roster.current(seats), game, false, transaction.latestSequence());
        });
  }

  /** Checks that games can be recorded, and returns what a game that begins now comes after. */
  public long prepareToRecord() {
    return repository.transact(
        transaction -> {
          transaction.prepareToRecord();
          return transaction.latestSequence();
        });
  }

  /** Records a game, unless another terminal that resumed it already has. */
  public Optional<FinishedGame> recordOnce(SavedGame ended) {
    return repository.transact(
        transaction -> {
          if (isRecorded(ended)) {
            return Optional.empty();
          }
          FinishedGame game = append(transaction, List.of(ended)).get(0);
          transaction.writeScores();
          return Optional.of(game);
        });
  }

  /**
   * Records games that only the caller can finish, with one sync, and leaves {@link #writeScores}
   * to it.
   */
  public List<FinishedGame> recordAll(List<SavedGame> ended) {
    return repository.transact(transaction -> append(transaction, ended));
  }

  /** Brings the stored scores up to date with history, and returns the latest sequence number. */
  public long writeScores() {
    return repository.transact(
        transaction -> {
          transaction.writeScores();
          return transaction.latestSequence();
        });
  }

  public boolean isRecorded(SavedGame game) {
    return !game.practice() && !recordedAmong(List.of(game)).isEmpty();
  }

  /** The ids of those of the games that are in history, found in one search. */
  public Set<String> recordedAmong(List<SavedGame> games) {
    Set<String> ids = new HashSet<>();
    long earliest = Long.MAX_VALUE;
    for (SavedGame game : games) {
      ids.add(game.id());
      earliest = Math.min(earliest, game.begunAfter());
    }
    return ids.isEmpty() ? ids : repository.gamesAmong(ids, earliest);
  }

  /** The games that have been entered. */
  public History history() {
    return new History(repository);
  }

  /** Takes a game back, and returns the players whose scores that changed. */
  public List<Player> voidGame(String id) {
    return repository.transact(
        transaction -> {
          FinishedGame game = history().find(id);
          Roster before = transaction.roster();
          appendVoidings(transaction, List.of(game));
          return Stream.of(game.seats().x(), game.seats().o())
              .flatMap(seat -> transaction.roster().withId(seat.playerId()).stream())
              .filter(player -> !before.withId(player.id()).equals(Optional.of(player)))
              .toList();
        });
  }

  /** Takes back all of a player's games, and returns how many. */
  public int voidGamesOf(Player player) {
    return repository.transact(
        transaction -> {
          List<FinishedGame> games =
              history().gamesOf(transaction.roster().confirm(Seat.of(player)));
          appendVoidings(transaction, games);
          return games.size();
        });
  }

  private static void appendVoidings(
      ClubRepository.Transaction transaction, List<FinishedGame> games) {
    transaction.append(
        games.stream().map(game -> new Voiding(Ids.next(), transaction.stamp(), game)).toList());
    transaction.writeScores();
  }

  private List<FinishedGame> append(ClubRepository.Transaction transaction, List<SavedGame> ended) {
    Roster roster = transaction.roster();
    List<FinishedGame> games = new ArrayList<>();
    for (SavedGame saved : ended) {
      // A player who was removed during the game is no longer known, so it counts for neither.
      games.add(
          new FinishedGame(
              saved.id(),
              transaction.stamp(),
              roster.current(saved.seats()),
              saved.game().rules(),
              Notation.list(saved.game().moves()),
              roster.holds(saved.seats()),
              requireNonNull(saved.outcome()),
              saved.assisted(),
              null));
    }
    transaction.append(games);
    return games;
  }
}
