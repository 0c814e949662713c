package ttt.club.roster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** The club's players and settings at one moment. Immutable. */
public final class Roster {
  public static final int MAX_PLAYERS = 100_000;
  public static final Roster EMPTY = of(Settings.UNSET, List.of());

  private final Settings settings;
  private final List<Player> players;

  // Rosters that differ only in scores share these, so counting a game builds no index.
  private final NameIndex indexByName;
  private final Map<String, Integer> indexById;

  private Roster(
      Settings settings,
      List<Player> players,
      NameIndex indexByName,
      Map<String, Integer> indexById) {
    this.settings = settings;
    this.players = players;
    this.indexByName = indexByName;
    this.indexById = indexById;
  }

  /**
   * A roster of these players.
   *
   * @throws RefusedException if there are too many, or two share a name or an id
   */
  public static Roster of(Settings settings, List<Player> players) {
    checkRoomFor(players.size());
    var indexByName = new NameIndex(players.size());
    Map<String, Integer> indexById = new HashMap<>(2 * players.size());
    for (Player player : players) {
      Integer index = indexById.size();
      Integer sameName = indexByName.put(player.name(), index);
      Integer sameId = indexById.put(player.id(), index);
      if (sameName != null) {
        throw clash(sameName, index, "the name " + UserText.quote(player.name()) + ". Rename one.");
      }
      if (sameId != null) {
        throw clash(sameId, index, "one id. Delete the \"id\" of the one that is a copy.");
      }
    }
    return new Roster(settings, List.copyOf(players), indexByName, indexById);
  }

  public static void checkRoomFor(int playerCount) {
    if (playerCount > MAX_PLAYERS) {
      throw new RefusedException("A club holds at most " + MAX_PLAYERS + " players.");
    }
  }

  public Settings settings() {
    return settings;
  }

  /** In the order in which they were added. */
  public List<Player> players() {
    return players;
  }

  /** The one player whom the name fits. */
  public Optional<Player> named(String name) {
    List<Integer> found = indexByName.find(name);
    return found.size() == 1 ? at(found.get(0)) : Optional.empty();
  }

  /** The player with this spelling, or else all whose names look like it. */
  List<Player> namesakes(String name) {
    List<Player> namesakes = new ArrayList<>();
    for (int index : indexByName.find(name)) {
      namesakes.add(players.get(index));
    }
    return namesakes;
  }

  public Optional<Player> withId(@Nullable String id) {
    return at(indexById.get(id));
  }

  /** The player with this name, or a refusal that offers those who may be meant. */
  public Player require(String name) {
    List<Player> namesakes = namesakes(name);
    if (namesakes.isEmpty()) {
      throw UnknownPlayerException.among(players, Names.cleanStored(name));
    }
    if (namesakes.size() > 1) {
      throw new RefusedException(
          UserText.quote(name)
              + " fits several players whose names look alike, such as \""
              + UserText.spelledOut(namesakes.get(0).name())
              + "\" and \""
              + UserText.spelledOut(namesakes.get(1).name())
              + "\". Give the exact spelling, or pick one by number in: ttt menu");
    }
    return namesakes.get(0);
  }

  /** The seat under its player's present name. */
  public Seat current(Seat seat) {
    return withId(seat.playerId()).map(Seat::of).orElse(seat);
  }

  public Seats current(Seats seats) {
    return new Seats(current(seats.x()), current(seats.o()));
  }

  /** Looks up a player who was chosen from an earlier roster. */
  public Player confirm(Seat chosen) {
    return withId(chosen.playerId())
        .orElseThrow(
            () ->
                new RefusedException(
                    UserText.quote(chosen.name())
                        + " has just been removed or replaced. Nothing was changed."));
  }

  /** Whether both seats belong to players who are still in the club. */
  public boolean holds(Seats seats) {
    return withId(seats.x().playerId()).isPresent() && withId(seats.o().playerId()).isPresent();
  }

  public Roster with(Settings newSettings) {
    return new Roster(newSettings, players, indexByName, indexById);
  }

  public Roster with(List<Player> newPlayers) {
    return of(settings, newPlayers);
  }

  /** Starts applying history to the scores. */
  public Tally tally() {
    return new Tally();
  }

  private Optional<Player> at(@Nullable Integer index) {
    return index == null ? Optional.empty() : Optional.of(players.get(index));
  }

  private static RefusedException clash(int first, int second, String what) {
    return new RefusedException(
        "Players " + (first + 1) + " and " + (second + 1) + " share " + what);
  }

  /**
   * Scores that change as games are added and taken back, at the cost of one copy for any amount.
   */
  public final class Tally {
    private final Map<Integer, Player> changed = new HashMap<>();

    private Tally() {}

    public void add(FinishedGame game) {
      count(game, 1);
    }

    public void takeBack(FinishedGame game) {
      count(game, -1);
    }

    private void count(FinishedGame game, int times) {
      for (Mark side : Mark.values()) {
        Integer index = indexById.get(game.seats().of(side).playerId());
        if (index != null && players.get(index).counts(game)) {
          Player player = changed.getOrDefault(index, players.get(index));
          changed.put(
              index, player.with(player.score().plus(times, game.outcome().result(), side)));
        }
      }
    }

    public Roster roster() {
      if (changed.isEmpty()) {
        return Roster.this;
      }
      List<Player> updated = new ArrayList<>(players);
      changed.forEach(updated::set);
      return new Roster(settings, Collections.unmodifiableList(updated), indexByName, indexById);
    }
  }
}
