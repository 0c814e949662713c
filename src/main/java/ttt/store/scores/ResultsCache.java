package ttt.store.scores;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ttt.club.Seat;
import ttt.club.history.FinishedGame;
import ttt.club.history.GameResult;
import ttt.club.history.GameResults;

/** Holds history in brief, and keeps that up to date by reading what is appended. */
final class ResultsCache {
  /** A long stretch of history is read in parts of this size, on all cores. */
  private static final long PART_BYTES = 4 << 20;

  private final HistoryFile history;
  private GameResults results = new GameResults(List.of(), 0);
  private Position read = Position.START;
  private Set<String> voided = Set.of();

  /** The games that are held or were voided, so that a repeated line adds none. */
  private IdSet known = new IdSet();

  ResultsCache(HistoryFile history) {
    this.history = history;
  }

  private record Part(List<GameResult> games, List<String> voided) {}

  synchronized GameResults upTo(Supplier<Counts> current) {
    Counts counts = current.get();
    Set<String> voidedNow = counts.checkpoint().voided();
    if (!history.fits(read) || !voidedNow.containsAll(voided)) {
      results = new GameResults(List.of(), results.generation() + 1);
      read = Position.START;
      known = new IdSet();
    }
    if (counts.end().length() > read.length() || voidedNow.size() != voided.size()) {
      add(readParts(read.length(), counts.end().length()), voidedNow);
      read = counts.end();
      voided = voidedNow;
    }
    return results;
  }

  private void add(List<Part> parts, Set<String> voidedNow) {
    Set<Long> dropped = new HashSet<>();
    for (String id : voidedNow) {
      dropped.add(IdSet.key(id, 0));
    }
    for (Part part : parts) {
      for (String id : part.voided()) {
        dropped.add(IdSet.key(id, 0));
      }
    }
    List<GameResult> games = new ArrayList<>(results.games());
    boolean onlyAppended =
        voidedNow.size() == voided.size() || !games.removeIf(game -> dropped.contains(game.key()));
    dropped.forEach(known::add);
    for (Part part : parts) {
      for (GameResult game : part.games()) {
        if (known.add(game.key())) {
          onlyAppended &=
              games.isEmpty()
                  || GameResult.AS_PLAYED.compare(games.get(games.size() - 1), game) <= 0;
          games.add(game);
        }
      }
    }
    if (!onlyAppended) {
      games.sort(GameResult.AS_PLAYED);
    }
    results =
        new GameResults(
            Collections.unmodifiableList(games), results.generation() + (onlyAppended ? 0 : 1));
  }

  private List<Part> readParts(long from, long to) {
    if (to - from <= PART_BYTES) {
      return List.of(readPart(from, to, new HashMap<>()));
    }
    List<Long> bounds = new ArrayList<>(List.of(from));
    for (long cut = from + PART_BYTES; cut < to; cut += PART_BYTES) {
      bounds.add(history.nextLine(cut));
    }
    bounds.add(to);
    Map<String, Seat> seats = new ConcurrentHashMap<>();
    return IntStream.range(1, bounds.size())
        .parallel()
        .mapToObj(end -> readPart(bounds.get(end - 1), bounds.get(end), seats))
        .toList();
  }

  private Part readPart(long from, long to, Map<String, Seat> seats) {
    var part = new Part(new ArrayList<>(), new ArrayList<>());
    UnaryOperator<Seat> shared =
        seat -> {
          String key = requireNonNullElse(seat.playerId(), seat.name());
          Seat held = seats.get(key);
          return held != null ? held : requireNonNullElse(seats.putIfAbsent(key, seat), seat);
        };
    history.forward(
        from,
        entry -> {
          if (entry.offset() >= to) {
            return false;
          }
          if (entry.event() instanceof FinishedGame game) {
            part.games().add(GameResult.of(IdSet.key(game.id(), 0), game, shared));
          } else if (entry.event() != null) {
            part.voided().add(entry.event().game().id());
          }
          return true;
        });
    return part;
  }
}
