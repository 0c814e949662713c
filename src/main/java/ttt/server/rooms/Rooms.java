package ttt.server.rooms;

import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.club.history.History;
import ttt.club.history.OnlineGame;
import ttt.club.history.SavedGame;
import ttt.club.roster.Player;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.match.Background;
import ttt.match.MatchRunner;
import ttt.server.Limit;
import ttt.server.Limits;
import ttt.server.Services;
import ttt.server.SlowWork;
import ttt.server.StatusException;

/** All of the server's games: opening, finding, limiting and forgetting them. */
public final class Rooms implements AutoCloseable {
  private final ExecutorService events = Background.pool(1);
  private final RoomContext context;
  private final Map<String, Room> inMemory = new ConcurrentHashMap<>();
  private final Map<String, Room> open = new ConcurrentHashMap<>();
  private final Map<String, Set<Room>> openByPlayer = new ConcurrentHashMap<>();

  /** Searching a long history is slow, so few visitors may do it at once. */
  private final SlowWork historySearches = new SlowWork(8);

  /** Goes on with the games that the last server left. For the links see {@link RoomContext}. */
  public Rooms(
      Services services, ClubCache club, Limits limits, Function<String, Optional<String>> links) {
    context =
        new RoomContext(
            services,
            club,
            limits,
            links,
            new ResultWriter(services),
            new ComputerPool(services.computers()),
            events);
    List<OnlineGame> restored = services.games().restored();
    Set<String> recorded =
        services.scorebook().recordedAmong(restored.stream().map(OnlineGame::saved).toList());
    for (OnlineGame game : restored) {
      if (recorded.contains(game.saved().id())) {
        services.games().delete(game.saved().id());
      } else {
        add(game, MatchRunner::resume);
      }
    }
  }

  /** Opens a game against the computer, or for whoever takes the empty seat. */
  public Room open(
      Player player, Seat opponent, Rules rules, boolean listed, OnlineGame.Side side) {
    var seats = new Seats(Seat.of(player), opponent);
    if (opponent instanceof Seat.Computer computer) {
      context.computers().check(computer.level(), rules);
      seats = side.arrange(seats, ThreadLocalRandom.current());
    }
    makeRoomFor(player);
    SavedGame game = JournalStore.newGame(context, seats, new TicTacToe(rules));
    return open(
        player,
        seats.hasComputer()
            ? new OnlineGame(game, null, false)
            : new OnlineGame(game, Mark.O, listed, side, null));
  }

  Room openRematch(Player player, SavedGame game, String follows) {
    Mark other = player.id().equals(game.seats().x().playerId()) ? Mark.O : Mark.X;
    return open(
        player,
        new OnlineGame(
            game, game.seats().hasComputer() ? null : other, false, OnlineGame.Side.X, follows));
  }

  private Room open(Player player, OnlineGame game) {
    checkRoomFor(player);
    context.limits().checkRoom(Limit.GAMES, open.size());
    return add(game, MatchRunner::start);
  }

  /**
   * At the player's limit, calls off one of their unplayed games. Hold no room's lock meanwhile.
   */
  public void makeRoomFor(Player player) {
    if (isAtLimit(player)) {
      for (Room room : seated(player)) {
        if (room.cancelIfDeserted()) {
          return;
        }
      }
    }
  }

  /** Any game. One that ended a while ago takes a search of history. */
  public Room find(String id) {
    Room room = open.get(id);
    if (room != null) {
      return room;
    }
    room = inMemory.get(id);
    return room != null && !context.services().repository().voidedGames().contains(id)
        ? room
        : historySearches.run(() -> fromHistory(id));
  }

  public Stream<Room> onOffer() {
    return open.values().stream().filter(Room::isOnOffer);
  }

  /** The player's open games, and the rematches offered to them. */
  public Stream<Room> of(Player player) {
    return openByPlayer.getOrDefault(player.id(), Set.of()).stream();
  }

  public void sweep() {
    inMemory.values().removeIf(Room::sweep);
  }

  @Override
  public void close() {
    context.computers().close();
    context.results().close();
    events.shutdownNow();
  }

  static StatusException noSuchGame() {
    return new StatusException(
        HttpStatus.NOT_FOUND, "There is no such game. It may have been called off or voided.");
  }

  // Rooms call the rest under their own lock, so none of it may take another room's.

  /** The open game in which a finished one's players play again, or would. */
  Optional<Room> rematchOf(Room finished) {
    String id = finished.seating().saved().id();
    return playerIds(finished)
        .limit(1)
        .flatMap(player -> gamesOf(player).stream())
        .filter(room -> id.equals(room.seating().follows()))
        .findFirst();
  }

  /** Lists a room under each of its players. */
  void index(Room room) {
    playerIds(room).forEach(id -> gamesOf(id).add(room));
  }

  void closed(Room room) {
    open.remove(room.seating().saved().id());
    playerIds(room).forEach(id -> gamesOf(id).remove(room));
  }

  void checkRoomFor(Player player) {
    if (isAtLimit(player)) {
      throw context.limits().reached(Limit.PLAYER_GAMES);
    }
  }

  private Room add(OnlineGame game, BiFunction<MatchRunner.Context, SavedGame, MatchRunner> start) {
    var room = new Room(context, this, game, runner -> start.apply(runner, game.saved()));
    // A game that had ended is recorded meanwhile, and must not be listed after it has closed.
    synchronized (room) {
      inMemory.put(game.saved().id(), room);
      if (!room.isClosed()) {
        open.put(game.saved().id(), room);
        index(room);
      }
    }
    return room;
  }

  private Room fromHistory(String id) {

    try {
      FinishedGame record = new History(context.services().repository()).find(id);
      var game =
          new OnlineGame(
              new SavedGame(record.id(), record.seats(), record.replay(), false, 0), null, false);
      return inMemory.computeIfAbsent(
          record.id(),
          unused -> new Room(context, this, game, runner -> MatchRunner.finished(runner, record)));
    } catch (RefusedException e) {
      throw noSuchGame();
    }
  }

  private boolean isAtLimit(Player player) {
    int limit = context.limits().of(Limit.PLAYER_GAMES);
    return gamesOf(player.id()).size() >= limit && seated(player).size() >= limit;
  }

  /** Offers of a rematch that the player has not taken up are left out. */
  private List<Room> seated(Player player) {
    return of(player).filter(room -> !room.seating().isReservedFor(player.id())).toList();
  }

  private Set<Room> gamesOf(String playerId) {
    return openByPlayer.computeIfAbsent(playerId, unused -> ConcurrentHashMap.newKeySet());
  }

  private static Stream<String> playerIds(Room room) {
    Seats seats = room.seating().saved().seats();
    return Stream.of(seats.x(), seats.o()).flatMap(seat -> Stream.ofNullable(seat.playerId()));
  }
}
