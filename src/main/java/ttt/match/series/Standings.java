package ttt.match.series;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ttt.club.Score;
import ttt.club.history.Outcome;
import ttt.club.ranking.Ranked;
import ttt.game.Mark;
import ttt.game.Result;

/** The results of a tournament so far. Its size does not depend on the number of games. */
public final class Standings {
  private final Tournament tournament;
  private final Score[][] scores;
  private final Map<String, Forfeits> forfeits = new LinkedHashMap<>();
  private long played;

  /** An entrant, by their number in the tournament, and their score. */
  public record Row(int entrant, String name, Score score) {}

  /** How many games a bot has forfeited, and why it lost the first of them. */
  public record Forfeits(String name, long games, String firstReason) {}

  public Standings(Tournament tournament) {
    this.tournament = tournament;
    scores = new Score[tournament.entrants().size()][tournament.entrants().size()];
    for (Score[] row : scores) {
      Arrays.fill(row, Score.ZERO);
    }
  }

  synchronized void add(Tournament.Fixture fixture, Outcome outcome) {
    played++;
    for (Mark side : Mark.values()) {
      int own = fixture.entrant(side);
      int other = fixture.entrant(side.opponent());
      scores[own][other] = scores[own][other].plus(1, outcome.result(), side);
      if (outcome.reason() != null && outcome.result() != Result.winFor(side)) {
        String name = tournament.name(own);
        forfeits.merge(
            name,
            new Forfeits(name, 1, outcome.reason()),
            (first, next) -> new Forfeits(name, first.games() + 1, first.firstReason()));
      }
    }
  }

  public synchronized long played() {
    return played;
  }

  /** One entrant's score against another. */
  public synchronized Score between(int entrant, int opponent) {
    return scores[entrant][opponent];
  }

  /** Whether a pair has played all of its games, or enough to decide a best-of. */
  boolean isComplete(Tournament.Pair pair) {
    Score score = between(pair.first(), pair.second());
    long left = tournament.games() - score.games();
    return left == 0 || (tournament.bestOf() && Math.abs(score.wins() - score.losses()) > left);
  }

  public synchronized List<Ranked<Row>> ranking() {
    List<Row> rows = new ArrayList<>();
    for (int entrant = 0; entrant < scores.length; entrant++) {
      rows.add(
          new Row(
              entrant,
              tournament.name(entrant),
              Stream.of(scores[entrant]).reduce(Score.ZERO, Score::plus)));
    }
    Comparator<Row> order = Comparator.comparing(Row::score, Score::compareByPoints);
    rows.sort(order);
    return Ranked.of(rows, order);
  }

  public synchronized List<Forfeits> forfeits() {
    return List.copyOf(forfeits.values());
  }

  /** The first entrant's lead, if there are just two. */
  public Optional<EloDifference> elo() {
    return scores.length == 2 ? Optional.of(EloDifference.of(between(0, 1))) : Optional.empty();
  }
}
