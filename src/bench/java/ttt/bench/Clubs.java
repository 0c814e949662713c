package ttt.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ttt.club.Ids;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.History;
import ttt.club.history.Outcome;
import ttt.club.history.SavedGame;
import ttt.club.history.Scorebook;
import ttt.club.roster.Club;
import ttt.club.roster.Player;
import ttt.game.Games;
import ttt.game.Notation;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.store.csv.CsvWriter;
import ttt.store.scores.JsonRepository;

/** Fills data folders for the benchmarks. */
final class Clubs {
  private static final int BATCH = 20_000;

  private Clubs() {}

  /** Players {@code P0}, {@code P1} and so on, and random games among them. */
  static Path create(Path folder, int playerCount, int gameCount) {
    if (Files.exists(folder)) {
      return folder;
    }
    var repository = new JsonRepository(folder, Clock.systemUTC(), System.err::println);
    List<Player> players =
        new Club(repository)
            .add(IntStream.range(0, playerCount).mapToObj(i -> "P" + i).toList(), false);
    var scorebook = new Scorebook(repository);
    var random = new SplittableRandom(1);
    for (int done = 0; done < gameCount; done += BATCH) {
      scorebook.recordAll(
          Stream.generate(() -> randomGame(players, random))
              .limit(Math.min(BATCH, gameCount - done))
              .toList());
    }
    scorebook.writeScores();
    return folder;
  }

  /** A sheet of random games among the players that {@link #create} adds. */
  static Path sheet(Path file, int playerCount, int rows, boolean detailed) {
    List<Player> players =
        IntStream.range(0, playerCount).mapToObj(i -> new Player("P" + i)).toList();
    var random = new SplittableRandom(2);
    var text = new StringBuilder();
    var sheet = new CsvWriter(text::append, List.of("id", "date", "x", "o", "result", "moves"));
    for (int row = 0; row < rows; row++) {
      SavedGame game = randomGame(players, random);
      sheet.row(
          List.of(
              detailed ? game.id() : "",
              LocalDate.of(2024, 1, 1).plusDays(random.nextInt(365)),
              game.seats().x().name(),
              game.seats().o().name(),
              game.game().result().orElseThrow(),
              detailed ? Notation.list(game.game().moves()) : ""));
    }
    try {
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String latestGame(Path folder) {
    return new History(new JsonRepository(folder, Clock.systemUTC(), System.err::println))
        .latest(1)
        .get(0)
        .id();
  }

  private static SavedGame randomGame(List<Player> players, RandomGenerator random) {
    int x = random.nextInt(players.size());
    int o = (x + random.nextInt(1, players.size())) % players.size();
    TicTacToe game = Games.playedAtRandom(new TicTacToe(Rules.of(3, 3)), 9, random);
    var saved =
        new SavedGame(
            Ids.next(random),
            new Seats(Seat.of(players.get(x)), Seat.of(players.get(o))),
            game,
            false,
            0);
    return saved.with(game, Outcome.of(game).orElseThrow());
  }
}
