package ttt.server.rooms;

import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import ttt.ai.Review;
import ttt.club.Seat;
import ttt.club.history.OnlineGame;
import ttt.club.history.SavedGame;
import ttt.club.roster.Player;
import ttt.game.Mark;
import ttt.game.Notation;
import ttt.game.RefusedException;
import ttt.game.Square;
import ttt.game.TicTacToe;
import ttt.match.Futures;
import ttt.match.MatchRunner;
import ttt.match.MatchRunner.Phase;
import ttt.protocol.GameObject;
import ttt.protocol.Json;
import ttt.protocol.ServerMessage;
import ttt.protocol.ServerMessage.Status;
import ttt.server.Limit;
import ttt.server.StatusException;

/** Who is present at one online game, and what each of them may do to its {@link MatchRunner}. */
public final class Room {
  /** How long before a slow player can be claimed against that both are shown the countdown. */
  private static final int WARNING_SECONDS = 60;

  private static final String DELAY_NOTICE =
      Json.write(
          new ServerMessage.Notice(
              "The game is over, but the server cannot save its result yet. It will keep trying."));

  private final RoomContext context;
  private final Rooms rooms;
  private final Presence presence;

  /** Who sits where. The moves are the runner's. */
  private volatile OnlineGame seating;

  private volatile String address = "";
  private MatchRunner runner;
  private boolean isDelayed;
  private RoomView.News told = RoomView.News.NONE;

  /** The function starts the runner, in the context that this room gives it. */
  Room(
      RoomContext context,
      Rooms rooms,
      OnlineGame seating,
      Function<MatchRunner.Context, MatchRunner> start) {
    this.context = context;
    this.rooms = rooms;
    this.presence = new Presence(context.services().clock());
    this.seating = seating;
    // The runner's first events must wait until it is in place.
    synchronized (this) {
      this.runner = start.apply(runnerContext(seating));
    }
  }

  OnlineGame seating() {
    return seating;
  }

  public synchronized RoomView view() {
    String link =
        status() == Status.WAITING ? context.links().apply(runner.state().id()).orElse(null) : null;
    return new RoomView(
        runner.state().seenIn(context.club().roster()),
        status(),
        seating,
        link,
        secondsSince(runner.turnBegan()),
        news());
  }

  /**
   * Whether the lobby shows it: a seat is free for anyone, and the player who offers it is there.
   */
  synchronized boolean isOnOffer() {
    return seating.listed()
        && status() == Status.WAITING
        && presence.includes(runner.state().seats().x());
  }

  public synchronized void enter(Viewer viewer) {
    admit(viewer);
    if (!tellNews()) {
      view().showTo(List.of(viewer));
    }
    if (isDelayed && runner.phase() == Phase.RECORDING) {
      viewer.send(DELAY_NOTICE);
    }
    runner.askAgent();
  }

  public synchronized void leave(Viewer viewer) {
    presence.remove(viewer);
    tellNews();
  }

  public boolean hasSeatFor(Player player) {
    return seating.isOpenTo(player) && seating.seatOf(player.id()).isEmpty();
  }

  /** Takes the free seat, and shows the viewer the game. False if the player already has a seat. */
  public synchronized boolean join(Player player, Viewer viewer) {
    if (seating.seatOf(player.id()).isPresent()) {
      return false;
    }
    if (status() != Status.WAITING || !seating.isOpenTo(player)) {
      throw new StatusException(
          HttpStatus.CONFLICT, "This game has no free seat. You can watch it.");
    }
    rooms.checkRoomFor(player);
    OnlineGame joined = seating.joinedBy(Seat.of(player), ThreadLocalRandom.current());
    runner = MatchRunner.start(runnerContext(joined), joined.saved());
    seating = joined;
    rooms.index(this);
    admit(viewer);
    publish();
    return true;
  }

  /** The number of a move tells a repeat, which changes nothing, from the next one. */
  public synchronized void move(Player player, int number, String typed) {
    Mark side = seatOf(player);
    TicTacToe game = runner.saved().game();
    Square square = Notation.square(typed, game.rules().size());
    List<Square> moves = game.moves();
    if (number >= 1 && number <= moves.size() && moves.get(number - 1).equals(square)) {
      return;
    }
    checkPlaying();
    if (side != game.toMove()) {
      throw new RefusedException("It is not your turn.");
    }
    if (number != moves.size() + 1) {
      throw new RefusedException(
          "The next move is number " + (moves.size() + 1) + ", not " + number + ".");
    }
    runner.play(square);
    publish();
  }

  public synchronized void resign(Player player) {
    Mark side = seatOf(player);
    end(() -> runner.resign(side));
  }

  public synchronized void cancel(Player player) {
    seatOf(player);
    end(
        () -> {
          throw new RefusedException(
              "Both sides have moved, so the game cannot be called off. You can resign.");
        });
  }

  public synchronized void draw(Player player) {
    seatOf(player);
    checkPlaying();
    runner.draw();
    publish();
  }

  public synchronized void claim(Player player) {
    Mark side = seatOf(player);
    checkPlaying();
    if (side == runner.state().game().toMove() || !news().isClaimable()) {
      throw new RefusedException(
          "A win can be claimed once the opponent has been away for "
              + context.limits().of(Limit.AWAY_SECONDS)
              + " seconds of their turn, or has not moved for "
              + context.limits().of(Limit.MOVE_SECONDS)
              + ".");
    }
    end(() -> runner.forfeit(side.opponent()));
  }

  /** The next game, which the player has yet to {@link #join} if the other proposed it. */
  public synchronized Room rematch(Player player) {
    seatOf(player);
    SavedGame next = runner.rematch();
    // Under this room's lock, so that two requests at once make one game.
    Room room =
        rooms.rematchOf(this).orElseGet(() -> rooms.openRematch(player, next, runner.state().id()));
    tellNews();
    return room;
  }

  /** Turns down a rematch, from the finished game or from the one that is offered. */
  public void decline(Player player) {
    Room offered = seating.isReservedFor(player.id()) ? this : rooms.rematchOf(this).orElse(this);
    offered.cancelOfferTo(player);
    synchronized (this) {
      tellNews();
    }
  }

  /**
   * The finished game with its mistakes; empty until they have been worked out, at the address's
   * expense.
   */
  public synchronized Optional<GameObject> review(String asker) {
    if (runner.phase() != Phase.OVER) {
      throw new RefusedException("Only a finished game can be reviewed.");
    }
    CompletableFuture<Review> search =
        context.computers().review(runner.state().id(), runner.state().game(), asker);
    return search.isDone()
        ? Optional.of(
            new GameObject.Builder(runner.state().seenIn(context.club().roster()))
                .review(Futures.join(search))
                .build())
        : Optional.empty();
  }

  private synchronized void cancelOfferTo(Player player) {
    if (status() != Status.WAITING || !seating.isReservedFor(player.id())) {
      throw new RefusedException("No rematch is on offer to you.");
    }
    runner.cancel();
    publish();
  }

  /** Calls off a game that was never played and that nobody follows. */
  synchronized boolean cancelIfDeserted() {
    boolean deserted = runner.phase() == Phase.PLAYING && isUnplayed() && presence.isEmpty();
    if (deserted) {
      runner.cancel();
      publish();
    }
    return deserted;
  }

  /** Does what the passing of time calls for, and says whether the room can be forgotten. */
  synchronized boolean sweep() {
    presence.dropDisconnected();
    if (runner.phase() == Phase.OVER && context.club().isVoided(runner.state().id())) {
      tellAll(Rooms.noSuchGame().toJson());
      presence.all().forEach(presence::remove);
    } else if (runner.phase() == Phase.PLAYING
        && secondsSince(runner.turnBegan()) / 60 >= context.limits().of(Limit.IDLE_MINUTES)) {
      runner.cancel();
      publish();
    }
    tellNews();
    return isClosed() && presence.isEmpty();
  }

  private MatchRunner.Context runnerContext(OnlineGame game) {
    return new MatchRunner.Context(
        new JournalStore(context, game, this::tellDelay),
        (seat, rules) ->
            context.computers().agent(((Seat.Computer) seat).level(), rules, () -> address),
        context.services().clock(),
        event -> context.events().execute(() -> handle(event)));
  }

  /** A computer that failed is asked again when someone next enters. */
  private synchronized void handle(Runnable event) {
    try {
      event.run();
      publish();
    } catch (RuntimeException e) {
      tellAll(StatusException.of(e, context.services().log()).toJson());
    }
  }

  private void admit(Viewer viewer) {
    presence.add(viewer);
    if (seating.seatOf(viewer.playerId()).isPresent()) {
      address = viewer.address();
    }
  }

  /** A game in which one side has not moved is called off instead, so that it is never lost. */
  private void end(Runnable withResult) {
    if (isUnplayed()) {
      runner.cancel();
    } else {
      withResult.run();
    }
    publish();
  }

  private boolean isUnplayed() {
    return runner.state().game().moves().size() < 2;
  }

  synchronized boolean isClosed() {
    return runner.phase() == Phase.OVER || runner.phase() == Phase.CANCELLED;
  }

  private Status status() {
    return switch (runner.phase()) {
      case PLAYING, RECORDING -> seating.awaited() != null ? Status.WAITING : Status.PLAYING;
      case OVER -> Status.OVER;
      case CANCELLED -> Status.CANCELLED;
    };
  }

  private Mark seatOf(Player player) {
    return seating
        .seatOf(player.id())
        .orElseThrow(
            () -> new StatusException(HttpStatus.FORBIDDEN, "You have no seat in this game."));
  }

  private void checkPlaying() {
    if (runner.phase() != Phase.PLAYING) {
      throw new RefusedException("The game is already over.");
    }
    if (seating.awaited() != null) {
      throw new RefusedException("The game has not begun.");
    }
  }

  private RoomView.News news() {
    if (runner.phase() == Phase.OVER) {
      return new RoomView.News(null, false, rooms.rematchOf(this).map(Room::seating).orElse(null));
    }
    if (runner.phase() != Phase.PLAYING
        || seating.awaited() != null
        || runner.state().seats().hasComputer()) {
      return RoomView.News.NONE;
    }
    Seat toMove = runner.state().seatToMove();
    long left = secondsLeft(Limit.MOVE_SECONDS, runner.turnBegan());
    if (presence.includes(toMove)) {
      return left <= WARNING_SECONDS ? new RoomView.News(left, false, null) : RoomView.News.NONE;
    }
    return new RoomView.News(
        Math.min(
            left, secondsLeft(Limit.AWAY_SECONDS, presence.awaySince(toMove, runner.turnBegan()))),
        true,
        null);
  }

  private long secondsLeft(Limit limit, Instant since) {
    return Math.max(0, context.limits().of(limit) - secondsSince(since));
  }

  private long secondsSince(Instant since) {
    return Duration.between(since, context.now()).toSeconds();
  }

  /** Shows everyone the game if something has changed without a move, and says whether it had. */
  private boolean tellNews() {
    boolean changed = runner.phase() != Phase.RECORDING && news().differsFrom(told);
    if (changed) {
      broadcast();
    }
    return changed;
  }

  /** Shows everyone what the runner has done. A last move waits until its result is safe. */
  private void publish() {
    if (isClosed()) {
      rooms.closed(this);
    }
    if (runner.phase() != Phase.RECORDING) {
      broadcast();
    }
  }

  private void broadcast() {
    RoomView view = view();
    told = view.news();
    view.showTo(presence.all());
  }

  private synchronized void tellDelay() {
    isDelayed = true;
    tellAll(DELAY_NOTICE);
  }

  private void tellAll(String text) {
    presence.all().forEach(viewer -> viewer.send(text));
  }
}
