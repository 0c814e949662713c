package ttt.server.rooms;

import io.javalin.http.HttpStatus;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import ttt.ai.Level;
import ttt.club.Ids;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.StorageException;
import ttt.club.history.FinishedGame;
import ttt.club.history.History;
import ttt.club.history.OnlineGame;
import ttt.club.history.SavedGame;
import ttt.club.roster.Player;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.match.MatchState;
import ttt.server.Limit;
import ttt.server.StatusException;

/** All of the server's games: opening, finding, limiting and forgetting them. */
public final class Rooms implements Room.Neighbours {
  private final House house;

  /** An id lets its holder take a free seat, so it must not be guessable. */
  private final RandomGenerator random = new SecureRandom();

  private final Map<String, Room> inMemory = new ConcurrentHashMap<>();
  private final Map<String, Room> open = new ConcurrentHashMap<>();
  private final Map<String, Set<Room>> openByPlayer = new ConcurrentHashMap<>();

  /** Searching a long history is slow, so few visitors may do it at once. */
  private final Semaphore historySearches = new Semaphore(8);

  public Rooms(House house) {
    this.house = house;
    List<OnlineGame> restored = house.services().games().restored();
    Set<String> finished =
        house
            .services()
            .scorebook()
            .recordedAmong(restored.stream().map(OnlineGame::saved).toList());
    for (OnlineGame game : restored) {
      if (finished.contains(game.saved().id())) {
        house.services().games().delete(game.saved().id());
      } else {
        add(game);
      }
    }
  }

  /**
   * At the player's limit, calls off a game that they opened and left, so that they can open
   * another.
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

  /** Opens a game against the computer, or one that waits for an opponent. */
  public Room open(Player player, Seats seats, Rules rules, boolean listed) {
    checkRoomFor(player);
    house.limits().checkRoom(Limit.GAMES, open.size());
    Mark other = player.id().equals(seats.x().playerId()) ? Mark.O : Mark.X;
    Seat opponent = seats.of(other);
    if (opponent instanceof Seat.Computer) {
      // Refuses a level that cannot play this board.
      house.services().computers().create(Level.named(opponent.name()), rules);
    }
    var saved =
        new SavedGame(
            Ids.next(random), seats, new TicTacToe(rules), false, house.club().begunAfter());
    var game = new OnlineGame(saved, opponent instanceof Seat.Computer ? null : other, listed);
    house.services().games().save(game);
    return add(game);
  }

  /** See {@link Room#join}. */
  public boolean join(Room room, Player player, Viewer viewer) {
    // Under the room's lock, so that it cannot close before it is listed as the player's.
    synchronized (room) {
      boolean sat = room.join(player, viewer, () -> checkRoomFor(player));
      if (sat) {
        gamesOf(player.id()).add(room);
      }
      return sat;
    }
  }

  /** The player's rematch, which they have yet to {@link #join} if the other proposed it. */
  public Room rematch(Room finished, Player player) {
    SavedGame last = finished.game().saved();
    return finished.rematch(
        player,
        () ->
            roomOfRematch(last)
                .orElseGet(() -> open(player, last.seats().swapped(), last.game().rules(), false)));
  }

  @Override
  public Optional<OnlineGame> rematchOf(SavedGame finished) {
    return roomOfRematch(finished).map(Room::game);
  }

  private Optional<Room> roomOfRematch(SavedGame finished) {
    return Optional.ofNullable(finished.seats().x().playerId())
        .flatMap(
            id ->
                gamesOf(id).stream().filter(room -> room.game().isRematchOf(finished)).findFirst());
  }

  /** A game that is open, or that finished moments ago. */
  public Optional<Room> atHand(String id) {
    return Optional.ofNullable(inMemory.get(id));
  }

  /** Any game. One that is not {@link #atHand} takes a search of history. */
  public Room find(String id) {
    return atHand(id).orElseGet(() -> fromHistory(id));
  }

  private Room fromHistory(String id) {
    if (!historySearches.tryAcquire()) {
      throw new StatusException(
          HttpStatus.TOO_MANY_REQUESTS, "The server is busy. Try again in a moment.");
    }
    try {
      FinishedGame record = new History(house.services().repository()).find(id);
      MatchState state = MatchState.of(record);
      var game =
          new OnlineGame(
              new SavedGame(record.id(), record.seats(), state.game(), false, 0), null, false);
      return inMemory.computeIfAbsent(record.id(), unused -> new Room(house, game, state, this));
    } catch (RefusedException e) {
      throw new StatusException(
          HttpStatus.NOT_FOUND,
          "There is no such game. It may have been called off, or have expired.");
    } finally {
      historySearches.release();
    }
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

  private Room add(OnlineGame game) {
    var room = new Room(house, game, MatchState.of(game.saved()), this);
    inMemory.put(game.saved().id(), room);
    open.put(game.saved().id(), room);
    for (Mark side : Mark.values()) {
      String playerId = game.saved().seats().of(side).playerId();
      if (playerId != null) {
        gamesOf(playerId).add(room);
      }
    }
    return room;
  }

  @Override
  public void closed(Room room) {
    SavedGame saved = room.game().saved();
    open.remove(saved.id());
    for (Mark side : Mark.values()) {
      Optional.ofNullable(saved.seats().of(side).playerId())
          .ifPresent(id -> gamesOf(id).remove(room));
    }
    try {
      house.services().games().delete(saved.id());
    } catch (StorageException e) {
      // The result is safe, and a restart finds it in history.
      house.services().log().accept(String.valueOf(e.getMessage()));
    }
  }

  private void checkRoomFor(Player player) {
    if (isAtLimit(player)) {
      throw house.limits().reached(Limit.PLAYER_GAMES);
    }
  }

  private boolean isAtLimit(Player player) {
    int limit = house.limits().of(Limit.PLAYER_GAMES);
    return gamesOf(player.id()).size() >= limit && seated(player).size() >= limit;
  }

  /** Offers of a rematch that the player has not taken up are left out. */
  private List<Room> seated(Player player) {
    return of(player).filter(room -> !room.game().isReservedFor(player.id())).toList();
  }

  private Set<Room> gamesOf(String playerId) {
    return openByPlayer.computeIfAbsent(playerId, unused -> ConcurrentHashMap.newKeySet());
  }
}
