package ttt.club.history;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.Score;
import ttt.club.Seat;
import ttt.club.Stamp;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.Mark;

/** Rebuilds the scores from history, and the players too if the roster is lost. */
public final class Recount {
  private final ClubRepository repository;

  public Recount(ClubRepository repository) {
    this.repository = repository;
  }

  /**
   * A score that history does not bear out.
   *
   * @param before null for a player who is brought back
   */
  public record Change(String name, @Nullable Score before, Score after) {}

  /** What {@link #apply} would change. */
  public List<Change> changes() {
    Roster stored = repository.roster();
    List<Change> changes = new ArrayList<>();
    for (Player player : repository.recounted(players(stored)).players()) {
      Score before = stored.withId(player.id()).map(Player::score).orElse(null);
      if (!player.score().equals(before)) {
        changes.add(new Change(player.name(), before, player.score()));
      }
    }
    return changes;
  }

  /** Returns the copy of the roster as it was, if there was one. */
  public Optional<ClubRepository.Backup> apply() {
    return repository.transact(
        transaction -> {
          Optional<ClubRepository.Backup> backup =
              repository.exists() ? Optional.of(transaction.keepCopy()) : Optional.empty();
          transaction.saveRecounted(players(transaction.roster()));
          return backup;
        });
  }

  /**
   * Stores that the scores have been checked against all of history, which changes none of them.
   */
  public void confirm() {
    if (repository.exists()) {
      repository.transact(
          transaction -> {
            transaction.saveRecounted(transaction.roster());
            return true;
          });
    }
  }

  private Roster players(Roster stored) {
    return repository.exists() ? stored : stored.with(playersInHistory());
  }

  /** Each has the name of their latest game, with a number if a later player took it over. */
  private List<Player> playersInHistory() {
    Map<String, Player> byId = new LinkedHashMap<>();
    Set<String> taken = new HashSet<>();
    repository.forEachGame(
        List.of(),
        game -> {
          for (Mark side : Mark.values()) {
            Seat seat = game.seats().of(side);
            String id = seat.playerId();
            if (id != null && !byId.containsKey(id)) {
              String name = seat.name();
              for (int number = 2; !taken.add(Names.key(name)); number++) {
                name = numbered(seat.name(), number);
              }
              byId.put(id, new Player(id, name, Score.ZERO, Stamp.NEVER));
            }
          }
          return true;
        });
    return List.copyOf(byId.values());
  }

  private static String numbered(String name, int number) {
    String suffix = " (" + number + ")";
    int room = Math.min(Names.MAX_LENGTH - suffix.length(), name.codePointCount(0, name.length()));
    return name.substring(0, name.offsetByCodePoints(0, room)) + suffix;
  }
}
