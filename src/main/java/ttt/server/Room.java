package ttt.server;

import static java.util.Objects.requireNonNull;

import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ttt.ai.Level;
import ttt.club.FinishedGame;
import ttt.club.OnlineGame;
import ttt.club.Player;
import ttt.club.Scorebook;
import ttt.club.Seat;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Square;
import ttt.json.Links;
import ttt.match.MatchState;
import ttt.server.RoomView.Status;

/** One online game. It checks every action, and shows nothing that has not been written first. */
final class Room {
  private final House house;
  private final Consumer<Room> onClose;
  private final Audience audience = new Audience();
  private OnlineGame game;
  private MatchState state;
  private boolean cancelled;
  private @Nullable String rematch;
  private Instant changedAt;
  private boolean toldClaimable;

  /** While a result is on its way to the disk, the game takes no more actions. */
  private boolean recording;

  private boolean thinking;

  /** The room tells {@code onClose} when its game finishes or is cancelled. */
  Room(House house, OnlineGame game, MatchState state, Consumer<Room> onClose) {
    this.house = house;
    this.game = game;
    this.state = state;
    this.onClose = onClose;
    this.changedAt = house.now();
  }

  synchronized OnlineGame game() {
    return game;
  }

  synchronized RoomView view() {
    String link =
        status() == Status.WAITING
            ? house.site().shareable().map(server -> Links.game(server, state.id())).orElse(null)
            : null;
    return new RoomView(
        state.with(house.club().roster().current(state.seats())),
        status(),
        game.awaited(),
        link,
        secondsUntilClaim().orElse(null),
        rematch);
  }

  /**
   * Whether the lobby shows it: a seat is free for anyone, and the player who offers it is there.
   */
  synchronized boolean isOnOffer() {
    return game.listed() && status() == Status.WAITING && audience.includes(state.seats().x());
  }

  synchronized void enter(Viewer viewer) {
    boolean wasAway = secondsUntilClaim().isPresent();
    audience.add(viewer);
    if (wasAway && secondsUntilClaim().isEmpty()) {
      broadcast();
    } else {
      viewer.send(view().toJson(viewer.playerId()).toString());
    }
    letComputerMove();
  }

  synchronized void leave(Viewer viewer) {
    boolean wasAway = secondsUntilClaim().isPresent();
    audience.remove(viewer, house.now());
    if (!wasAway && secondsUntilClaim().isPresent()) {
      broadcast();
    }
  }

  /** Takes the free seat, and shows the viewer the game. False if the player already has a seat. */
  synchronized boolean join(Player player, Viewer viewer, Runnable checkRoom) {
    if (view().seatOf(player.id()).isPresent()) {
      return false;
    }
    Mark awaited = game.awaited();
    Seat free = awaited == null || cancelled ? null : state.seats().of(awaited);
    if (free == null || (free.playerId() != null && !player.id().equals(free.playerId()))) {
      throw new Denied(HttpStatus.CONFLICT, "This game has no free seat. You can watch it.");
    }
    checkRoom.run();
    OnlineGame joined = game.joinedBy(Seat.of(player));
    house.services().games().save(joined);
    game = joined;
    state = MatchState.of(joined.saved());
    audience.add(viewer);
    changed();
    return true;
  }

  /** The number of a move tells a repeat, which changes nothing, from the next one. */
  synchronized void move(Player player, int number, String typed) {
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
  synchronized void resign(Player player) {
    Mark side = seatOf(player);
    if (status() == Status.WAITING) {
      cancel();
    } else {
      checkPlaying();
      advance(state.resign(side));
    }
  }

  synchronized void draw(Player player) {
    seatOf(player);
    checkPlaying();
    advance(state.draw());
  }

  synchronized void claim(Player player) {
    Mark side = seatOf(player);
    checkPlaying();
    if (side == state.game().toMove()
        || secondsUntilClaim().filter(seconds -> seconds == 0).isEmpty()) {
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
   * The next game between these two: the one already proposed, or else one that {@code open} makes.
   */
  synchronized Room rematch(
      Player player, Function<String, Optional<Room>> findOpen, Supplier<Room> open) {
    seatOf(player);
    if (status() != Status.OVER) {
      throw new RefusedException("A rematch follows a finished game.");
    }
    Room next = Optional.ofNullable(rematch).flatMap(findOpen).orElseGet(open);
    rematch = next.game().saved().id();
    broadcast();
    return next;
  }

  /** Does what the passing of time calls for, and says whether the room can be forgotten. */
  synchronized boolean sweep() {
    audience.all().stream().filter(viewer -> !viewer.isConnected()).forEach(this::leave);
    long quietMinutes = Duration.between(changedAt, house.now()).toMinutes();
    if (status() == Status.OVER || cancelled) {
      return audience.isEmpty() && (rematch == null || quietMinutes >= 1);
    }
    if (quietMinutes >= house.limits().of(Limit.IDLE_MINUTES) && !recording) {
      cancel();
    } else if (!toldClaimable && secondsUntilClaim().filter(seconds -> seconds == 0).isPresent()) {
      broadcast();
    }
    letComputerMove();
    return false;
  }

  private Status status() {
    return cancelled
        ? Status.CANCELLED
        : state.isOver() ? Status.OVER : game.awaited() != null ? Status.WAITING : Status.PLAYING;
  }

  private Mark seatOf(Player player) {
    return view()
        .seatOf(player.id())
        .orElseThrow(() -> new Denied(HttpStatus.FORBIDDEN, "You have no seat in this game."));
  }

  private void checkPlaying() {
    if (status() != Status.PLAYING || recording) {
      throw new RefusedException(
          status() == Status.WAITING ? "The game has not begun." : "The game is already over.");
    }
  }

  private Optional<Long> secondsUntilClaim() {
    return status() != Status.PLAYING
        ? Optional.empty()
        : audience
            .awaySince(state.seatToMove(), changedAt)
            .map(
                since ->
                    Math.max(
                        0,
                        house.limits().of(Limit.AWAY_SECONDS)
                            - Duration.between(since, house.now()).toSeconds()));
  }

  private void advance(MatchState next) {
    OnlineGame advanced = game.with(next.game());
    if (next.outcome() == null) {
      house.services().games().save(advanced);
      game = advanced;
      state = next;
      changed();
    } else {
      recording = true;
      var unused =
          house
              .results()
              .record(new Scorebook.Entry(advanced.saved(), next.outcome()))
              .whenComplete((record, failure) -> recorded(next, record, failure));
    }
  }

  /** If the result could not be kept, the game stands as it did before its last move. */
  private synchronized void recorded(
      MatchState end, @Nullable FinishedGame record, @Nullable Throwable failure) {
    recording = false;
    if (record == null) {
      String refusal =
          Denied.of((Exception) requireNonNull(failure), house.services().log())
              .toJson()
              .toString();
      audience.all().forEach(viewer -> viewer.send(refusal));
    } else {
      state = end.recordedAs(record);
      close();
    }
  }

  private void cancel() {
    cancelled = true;
    close();
  }

  private void close() {
    onClose.accept(this);
    changed();
  }

  private void changed() {
    changedAt = house.now();
    broadcast();
    letComputerMove();
  }

  private void broadcast() {
    RoomView view = view();
    toldClaimable = view.claimIn() != null && view.claimIn() == 0;
    Map<Optional<Mark>, String> bySeat = new HashMap<>();
    for (Viewer viewer : audience.all()) {
      viewer.send(
          bySeat.computeIfAbsent(
              view.seatOf(viewer.playerId()), seat -> view.toJson(viewer.playerId()).toString()));
    }
  }

  private void letComputerMove() {
    if (status() == Status.PLAYING
        && !recording
        && !thinking
        && !audience.isEmpty()
        && state.seatToMove().isComputer()) {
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
