package ttt.club.roster;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import ttt.club.ClubRepository;
import ttt.club.ClubRepository.Backup;
import ttt.club.Seat;
import ttt.club.Stamp;
import ttt.game.RefusedException;
import ttt.game.UsageException;
import ttt.game.UserText;

/** Changes to the players and the settings. */
public final class Club {
  private final ClubRepository repository;

  public Club(ClubRepository repository) {
    this.repository = repository;
  }

  /**
   * Adds all of the names or none, and returns the new players.
   *
   * @param skipKnown whether a name that is taken is passed over instead of refused
   */
  public List<Player> add(List<String> names, boolean skipKnown) {
    Map<String, Player> wanted = new LinkedHashMap<>();
    for (String name : names) {
      var player = new Player(name);
      if (wanted.putIfAbsent(Names.key(player.name()), player) != null && !skipKnown) {
        throw new RefusedException(
            UserText.quote(player.name()) + " is given twice, so nobody was added.");
      }
    }
    return addAll(wanted.values(), skipKnown);
  }

  /** Adds a player, unless the name is taken. */
  public boolean addIfFree(Player player) {
    return !addAll(List.of(player), /* skipKnown= */ true).isEmpty();
  }

  private List<Player> addAll(Collection<Player> wanted, boolean skipKnown) {
    return repository.transact(
        transaction -> {
          Roster roster = transaction.roster();
          List<Player> added = new ArrayList<>();
          for (Player player : wanted) {
            List<Player> known = roster.namesakes(player.name());
            if (known.isEmpty()) {
              added.add(player);
            } else if (!skipKnown) {
              throw taken(known.get(0));
            }
          }
          if (!added.isEmpty()) {
            List<Player> all = new ArrayList<>(roster.players());
            all.addAll(added);
            transaction.save(roster.with(all));
          }
          return added;
        });
  }

  /** The player, with an id that other files can rely on. */
  public Player withStoredId(Player player) {
    return repository.transact(
        transaction -> {
          transaction.prepareToRecord();
          return transaction.roster().confirm(Seat.of(player));
        });
  }

  public Player rename(Player player, String newName) {
    return repository.transact(
        transaction -> {
          Roster roster = transaction.roster();
          Player current = roster.confirm(Seat.of(player));
          Player renamed = current.renamed(newName);
          List<Player> namesakes = roster.namesakes(renamed.name());
          if (!namesakes.isEmpty() && !namesakes.contains(current)) {
            throw taken(namesakes.get(0));
          }
          List<Player> all = new ArrayList<>(roster.players());
          all.replaceAll(each -> each.id().equals(current.id()) ? renamed : each);
          transaction.save(roster.with(all));
          return renamed;
        });
  }

  /** Removes all of the players or none. Opponents keep their scores. */
  public Backup remove(List<Player> players) {
    return repository.transact(
        transaction -> {
          Set<String> ids = confirmedIds(players, transaction.roster());
          Backup backup = transaction.keepCopy();
          Roster roster = transaction.roster();
          transaction.save(
              roster.with(
                  roster.players().stream().filter(each -> !ids.contains(each.id())).toList()));
          return backup;
        });
  }

  /** Sets these players' scores to zero, or everyone's if none is given. */
  public Backup reset(List<Player> players) {
    return repository.transact(
        transaction -> {
          Set<String> ids = confirmedIds(players, transaction.roster());
          Backup backup = transaction.keepCopy();
          Stamp now = transaction.stamp();
          Roster roster = transaction.roster();
          List<Player> all = new ArrayList<>(roster.players());
          all.replaceAll(each -> ids.isEmpty() || ids.contains(each.id()) ? each.reset(now) : each);
          transaction.save(roster.with(all));
          return backup;
        });
  }

  /** Changes the settings, unless no game could be played under the new ones. */
  public Settings configure(UnaryOperator<Settings> change) {
    return repository.transact(
        transaction -> {
          Settings settings = change.apply(transaction.roster().settings());
          if (settings.sizeOrDefault() > settings.maxSizeOrDefault()) {
            throw new UsageException(
                "The board size "
                    + settings.sizeOrDefault()
                    + " would be above the limit of "
                    + settings.maxSizeOrDefault()
                    + ". Pick a smaller size, or raise the limit with: ttt config --max-size "
                    + settings.sizeOrDefault());
          }
          transaction.save(transaction.roster().with(settings));
          return settings;
        });
  }

  private static Set<String> confirmedIds(List<Player> players, Roster roster) {
    return players.stream()
        .map(player -> roster.confirm(Seat.of(player)).id())
        .collect(Collectors.toSet());
  }

  private static RefusedException taken(Player player) {
    return new RefusedException(
        "There is already a player " + UserText.quote(player.name()) + ". Pick another name.");
  }
}
