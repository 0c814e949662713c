package ttt.store.scores;

import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.history.FinishedGame;
import ttt.club.history.HistoryEvent;

/** Finds games in a history whose lines may repeat, and may be in any order up to some point. */
final class HistorySearch {
  /** Beyond this many, a game that waits for its turn is dropped and read again. */
  private static final int MOST_GAMES_HELD = 20_000;

  private final HistoryFile history;
  private final Counts counts;

  HistorySearch(HistoryFile history, Counts counts) {
    this.history = history;
    this.counts = counts;
  }

  /** A game that may not be the latest of those yet to be visited. */
  private record Waiting(long order, long offset, @Nullable FinishedGame game)
      implements Comparable<Waiting> {
    @Override
    public int compareTo(Waiting other) {
      return order != other.order
          ? Long.compare(other.order, order)
          : Long.compare(other.offset, offset);
    }
  }

  /** See {@link ClubRepository#forEachGame}. */
  void forEachGame(List<String> mentioning, Predicate<FinishedGame> visitor) {
    new Search(visitor).run(mentioning);
  }

  /** See {@link ClubRepository#gamesAmong}. */
  Set<String> gamesAmong(Set<String> ids, long sequence, List<String> mentioning) {
    Set<String> found = new HashSet<>();
    history.backward(
        mentioning,
        entry -> {
          if (entry.event() != null && ids.contains(entry.event().game().id())) {
            found.add(entry.event().game().id());
          }
          return found.size() < ids.size()
              && (entry.event() == null || latestBefore(entry) > sequence);
        });
    return found;
  }

  /** No record up to this one has a higher number. */
  private long latestBefore(HistoryFile.Entry entry) {
    return entry.offset() >= counts.end().sortedFrom() ? entry.sequence() : Long.MAX_VALUE;
  }

  private final class Search {
    private final Predicate<FinishedGame> visitor;
    private final PriorityQueue<Waiting> waiting = new PriorityQueue<>();
    private final IdSet passed = new IdSet();
    private boolean stopped;

    Search(Predicate<FinishedGame> visitor) {
      this.visitor = visitor;
    }

    void run(List<String> mentioning) {
      history.backward(
          mentioning,
          entry -> {
            if (entry.event() instanceof FinishedGame game) {
              waiting.add(
                  new Waiting(
                      game.playOrder(),
                      entry.offset(),
                      waiting.size() < MOST_GAMES_HELD ? game : null));
              release(latestBefore(entry));
            } else if (entry.event() != null) {
              passed.add(entry.event().game().id());
            }
            return !stopped;
          });
      release(Long.MIN_VALUE);
    }

    private void release(long from) {
      while (!stopped && !waiting.isEmpty() && waiting.element().order() >= from) {
        Waiting next = waiting.remove();
        HistoryEvent event =
            next.game() != null
                ? next.game()
                : history.at(next.offset()).map(HistoryFile.Entry::event).orElse(null);
        if (event instanceof FinishedGame game
            && !counts.checkpoint().voided().contains(game.id())
            && passed.add(game.id())) {
          stopped = !visitor.test(game);
        }
      }
    }
  }
}
