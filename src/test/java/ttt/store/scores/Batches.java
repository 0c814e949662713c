package ttt.store.scores;

import java.util.List;
import java.util.stream.Stream;
import ttt.cli.Cli;
import ttt.club.ClubRepository;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.club.history.Scorebook;
import ttt.club.roster.Roster;
import ttt.game.Games;
import ttt.game.TicTacToe;

/** Records games as a server does: in one append, with the scores left to be written later. */
final class Batches {
  private Batches() {}

  static List<FinishedGame> recordWins(
      ClubRepository repository, String winner, String loser, int count) {
    var scorebook = new Scorebook(repository);
    Roster roster = repository.roster();
    var seats = new Seats(Seat.of(roster.require(winner)), Seat.of(roster.require(loser)));
    TicTacToe won = Games.played(3, 3, Cli.X_WINS);
    return scorebook.recordAll(
        Stream.generate(() -> scorebook.begin(seats, won).with(won, Outcome.of(won).orElseThrow()))
            .limit(count)
            .toList());
  }
}
