package ttt.match.series;

import java.util.ArrayList;
import java.util.List;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.game.Mark;
import ttt.game.TicTacToe;

/**
 * A round robin, in which every pair plays a series.
 *
 * @param games for each pair
 * @param bestOf whether a pair stops once its series is decided
 * @param openings the positions to start from, in turn; each is played from both sides
 */
public record Tournament(List<Seat> entrants, int games, boolean bestOf, List<TicTacToe> openings) {
  public static final int MAX_ENTRANTS = 1_000;

  /** Two entrants by their numbers, the first named first. Rounds are counted from 1. */
  public record Pair(int round, int first, int second) {}

  /** One game of a pair's series, counted from 0. */
  public record Fixture(Pair pair, int number) {
    public int entrant(Mark side) {
      return (side == Mark.X) == (number % 2 == 0) ? pair.first() : pair.second();
    }
  }

  public int rounds() {
    return entrants.size() - 1 + entrants.size() % 2;
  }

  /** Every pair, by the circle method, so that nobody plays twice in a round. */
  public List<Pair> pairs() {
    List<Pair> pairs = new ArrayList<>();
    int circle = rounds();
    for (int round = 0; round < circle; round++) {
      // The last entrant stays put. If their number is odd there is none, and its opponent rests.
      for (int step = circle < entrants.size() ? 0 : 1; step <= circle / 2; step++) {
        int one = (round + step) % circle;
        int other = step == 0 ? circle : (round - step + circle) % circle;
        pairs.add(new Pair(round + 1, Math.min(one, other), Math.max(one, other)));
      }
    }
    return pairs;
  }

  public boolean hasPerson(Pair pair) {
    return entrants.get(pair.first()).isPerson() || entrants.get(pair.second()).isPerson();
  }

  public Seats seats(Fixture fixture) {
    return new Seats(entrants.get(fixture.entrant(Mark.X)), entrants.get(fixture.entrant(Mark.O)));
  }

  public TicTacToe opening(Fixture fixture) {
    return openings.get(fixture.number() / 2 % openings.size());
  }

  /** The entrant's name in tables, which is numbered if one level has entered again. */
  public String name(int entrant) {
    String name = entrants.get(entrant).name();
    long earlier =
        entrants.stream().limit(entrant).filter(seat -> seat.name().equals(name)).count();
    return earlier == 0 ? name : name + " (" + (earlier + 1) + ")";
  }
}
