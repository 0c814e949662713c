package ttt.server.rooms;

import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import ttt.ai.Level;
import ttt.club.Seat;
import ttt.club.history.OnlineGame;
import ttt.club.history.SavedGame;
import ttt.club.history.Scorebook;
import ttt.club.roster.Player;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Square;
import ttt.match.MatchState;
import ttt.protocol.Links;
import ttt.protocol.Messages;
import ttt.server.Limit;
import ttt.server.StatusException;
import ttt.server.rooms.RoomView.Status;

/** One online game. It checks every action, and shows nothing that has not been written first. */
public final class Room {
  /** What a room needs of the others. Neither method may take another room's lock. */
  interface Neighbours {
    /** The waiting game in which these two would play again. */
    Optional<OnlineGame> rematchOf(SavedGame finished);

    void closed(Room room);
  }

  private final House house;
  private final Neighbours neighbours;
  private final Presence attendance;
  private volatile OnlineGame game;
  private MatchState state;
  private boolean cancelled;
  private boolean thinking;

  /** While a result is on its way to the disk, the game takes no more actions. */
  private boolean recording;

  private RoomView.News told = RoomView.News.NONE;

  Room(House house, OnlineGame game, MatchState state, Neighbours neighbours) {
    this.house = house;
    this.game = game;
    this.state = state;
    this.neighbours = neighbours;
    this.attendance = new Presence(house);
  }

  OnlineGame game() {
    return game;
  }

  public synchronized RoomView view() {
    String link =
        status() == Status.WAITING
            ? house.site().shareable().map(server -> Links.game(server, state.id())).orElse(null)
            : null;
    return new RoomView(state.seenIn(house.club().roster()), status(), game, link, news());
  }

  /**
   * Whether the lobby shows it: a seat is free for anyone, and the player who offers it is there.
   */
  synchronized boolean isOnOffer() {
    return game.listed() && status() == Status.WAITING && attendance.includes(state.seats().x());
  }

  public synchronized void enter(Viewer viewer) {
    attendance.add(viewer);
    if (!tellNews()) {
      view().showTo(List.of(viewer));
    }
    letComputerMove();
  }

  public synchronized void leave(Viewer viewer) {
    attendance.remove(viewer);
    tellNews();
  }

  /** Takes the free seat, and shows the viewer the game. False if the player already has a seat. */
  synchronized boolean join(Player player, Viewer viewer, Runnable checkLimits) {
    if (game.seatOf(player.id()).isPresent()) {
      return false;
    }
    if (cancelled || !game.isOpenTo(player)) {
      throw new StatusException(
          HttpStatus.CONFLICT, "This game has no free seat. You can watch it.");
    }
    checkLimits.run();
    OnlineGame joined = game.joinedBy(Seat.of(player));
    attendance.add(viewer);
    keep(joined, MatchState.of(joined.saved()));
    return true;
  }

  /** The number of a move tells a repeat, which changes nothing, from the next one. */
  public synchronized void move(Player player, int number, String typed) {
    Mark side = seatOf(player);
    List<Square> moves = state.game().moves();
    Square square = Notation.square(typed, state.game().rules().size());
    if (recording
        || (number >= 1 && number <= moves.size() && moves.get(number - 1).equals(square))) {
      return;
    }
    checkPlaying();
    if (side != state.game().toMove()) {
      throw new RefusedException("It is not your turn.");
    }
    if (number != moves.size() + 1) {
      throw new RefusedException(
          "The next move is number " + (moves.size() + 1) + ", not " + number + ".");
    }
    advance(state.play(square));
  }

  /** Before the opponent has sat down, this just calls the game off. */
  public synchronized void resign(Player player) {
    Mark side = seatOf(player);
    if (status() == Status.WAITING) {
      cancel();
    } else {
      checkPlaying();
      advance(state.resign(side));
    }
  }

  public synchronized void draw(Player player) {
    seatOf(player);
    checkPlaying();
    advance(state.draw());
  }

  public synchronized void claim(Player player) {
    Mark side = seatOf(player);
    checkPlaying();
    if (side == state.game().toMove() || !news().isClaimable()) {
      throw new RefusedException(
          "A win can be claimed once the opponent has been away for "
              + house.limits().of(Limit.AWAY_SECONDS)
              + " seconds of their turn.");
    }
    if (state.game().moves().size() < 2) {
      cancel();
    } else {
      advance(state.forfeit(side.opponent()));
    }
  }

  /**
   * Finds or opens the next game, under this room's lock, so that two requests at once make one.
   */
  synchronized Room rematch(Player player, Supplier<Room> findOrOpen) {
    seatOf(player);
    if (status() != Status.OVER) {
      throw new RefusedException("A rematch follows a finished game.");
    }
    Room next = findOrOpen.get();
    tellNews();
    return next;
  }

  /** Calls off a game that nobody joined and that its player has left. */
  synchronized boolean cancelIfDeserted() {
    boolean deserted = status() == Status.WAITING && attendance.isEmpty();
    if (deserted) {
      cancel();
    }
    return deserted;
  }

  /** Does what the passing of time calls for, and says whether the room can be forgotten. */
  synchronized boolean sweep() {
    attendance.dropDisconnected();
    boolean ended = cancelled || state.isOver();
    if (!ended && !recording && attendance.isIdle()) {
      cancel();
    }
    tellNews();
    letComputerMove();
    return ended && attendance.isEmpty();
  }

  private RoomView.News news() {
    return new RoomView.News(
        status() == Status.PLAYING && !recording
            ? attendance.secondsUntilClaim(state.seatToMove()).orElse(null)
            : null,
        status() == Status.OVER ? neighbours.rematchOf(game.saved()).orElse(null) : null);
  }

  private Status status() {
    return cancelled
        ? Status.CANCELLED
        : state.isOver() ? Status.OVER : game.awaited() != null ? Status.WAITING : Status.PLAYING;
  }

  private Mark seatOf(Player player) {
    return game.seatOf(player.id())
        .orElseThrow(
            () -> new StatusException(HttpStatus.FORBIDDEN, "You have no seat in this game."));
  }

  private void checkPlaying() {
    if (status() != Status.PLAYING || recording) {
      throw new RefusedException(
          status() == Status.WAITING ? "The game has not begun." : "The game is already over.");
    }
  }

  private void advance(MatchState next) {
    OnlineGame advanced = game.with(next.game());
    if (next.outcome() == null) {
      keep(advanced, next);
    } else {
      recording = true;
      house
          .results()
          .record(
              new Scorebook.Entry(advanced.saved(), next.outcome()),
              record -> recorded(next.recordedAs(record)),
              this::delayed);
    }
  }

  private void keep(OnlineGame changed, MatchState next) {
    house.services().games().save(changed);
    game = changed;
    state = next;
    attendance.beginTurn();
    broadcast();
    letComputerMove();
  }

  private synchronized void recorded(MatchState end) {
    recording = false;
    state = end;
    close();
  }

  private synchronized void delayed() {
    String notice =
        Messages.ofType("notice")
            .put(
                "notice",
                "The game is over, but the server cannot save its result yet. It will keep trying.")
            .toString();
    attendance.all().forEach(viewer -> viewer.send(notice));
  }

  private void cancel() {
    cancelled = true;
    close();
  }

  private void close() {
    neighbours.closed(this);
    broadcast();
  }

  /** Shows everyone the game if something has changed without a move, and says whether it had. */
  private boolean tellNews() {
    boolean changed = news().differsFrom(told);
    if (changed) {
      broadcast();
    }
    return changed;
  }

  private void broadcast() {
    RoomView view = view();
    told = view.news();
    view.showTo(attendance.all());
  }

  private void letComputerMove() {
    if (status() == Status.PLAYING
        && !recording
        && !thinking
        && !attendance.isEmpty()
        && state.seatToMove() instanceof Seat.Computer) {
      thinking = true;
      MatchState asked = state;
      house.thinkers().execute(() -> think(asked));
    }
  }

  /** A failure is tried again by the next {@link #sweep}. */
  private void think(MatchState asked) {
    try {
      Square move =
          house
              .services()
              .computers()
              .create(Level.named(asked.seatToMove().name()), asked.game().rules())
              .move(asked.game());
      synchronized (this) {
        thinking = false;
        if (status() == Status.PLAYING && !recording) {
          advance(state.play(move));
        }
      }
    } catch (RuntimeException e) {
      house.services().log().accept(String.valueOf(e.getMessage()));
      synchronized (this) {
        thinking = false;
      }
    }
  }
}
