package ttt.store.scores;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import ttt.club.Ids;
import ttt.club.Score;
import ttt.club.Stamp;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.club.roster.RankBy;
import ttt.club.roster.Roster;
import ttt.club.roster.Settings;
import ttt.game.DrawRule;
import ttt.game.Keywords;
import ttt.game.RefusedException;
import ttt.store.StoreJson;

/** {@code players.json}, as people may write it: all but a player's name can be left out. */
record RosterDocument(
    @Nullable Integer version,
    @Nullable StoredSettings settings,
    @Nullable List<@Nullable StoredPlayer> players,
    @Nullable Checkpoint includes,
    Version1.@Nullable Mark mark) {
  RosterDocument {
    StoreJson.checkVersion(version);
  }

  /** The settings that someone set. */
  record StoredSettings(
      @Nullable Integer size,
      @Nullable Integer maxSize,
      @Nullable Integer winLength,
      @Nullable String draw,
      @Nullable String rankBy) {
    static StoredSettings of(Settings settings) {
      return new StoredSettings(
          settings.size(),
          settings.maxSize(),
          settings.winLength(),
          settings.draw() == null ? null : Keywords.of(settings.draw()),
          settings.rankBy() == null ? null : Keywords.of(settings.rankBy()));
    }

    Settings toSettings() {
      try {
        return new Settings(
            size,
            maxSize,
            winLength,
            draw == null ? null : Keywords.parse(DrawRule.class, draw),
            rankBy == null ? null : Keywords.parse(RankBy.class, rankBy));
      } catch (RefusedException e) {
        throw new RefusedException("In \"settings\": " + e.getMessage());
      }
    }
  }

  /**
   * A player and their counts. Format version 1 has a history offset, {@code countsAfter}, for the
   * reset.
   */
  record StoredPlayer(
      String name,
      @Nullable Long wins,
      @Nullable Long draws,
      @Nullable Long losses,
      @Nullable String id,
      @Nullable Long resetAt,
      @Nullable Long resetSeq,
      @Nullable Long countsAfter) {
    StoredPlayer {
      name = Names.cleanStored(requireNonNull(name, "The player has no \"name\"."));
      checkCount("wins", wins);
      checkCount("draws", draws);
      checkCount("losses", losses);
    }

    static StoredPlayer of(Player player) {
      Score score = player.score();
      Stamp reset = player.lastReset();
      boolean never = reset.sequence() == Stamp.NEVER.sequence();
      return new StoredPlayer(
          player.name(),
          score.wins(),
          score.draws(),
          score.losses(),
          player.id(),
          never ? null : reset.at().toEpochMilli(),
          never ? null : reset.sequence(),
          null);
    }

    Player toPlayer(RandomGenerator ids) {
      return new Player(
          id == null ? Ids.next(ids) : id,
          name,
          new Score(orZero(wins), orZero(draws), orZero(losses)),
          resetSeq == null
              ? Stamp.NEVER
              : new Stamp(Instant.ofEpochMilli(orZero(resetAt)), resetSeq));
    }

    private static long orZero(@Nullable Long number) {
      return number == null ? 0 : number;
    }

    private static void checkCount(String key, @Nullable Long count) {
      if (count != null && (count < 0 || count > Score.MAX_COUNT)) {
        throw new RefusedException(
            '"'
                + key
                + "\" must be a whole number from 0 to "
                + Score.MAX_COUNT
                + ", not "
                + count
                + ".");
      }
    }
  }

  static RosterDocument of(Roster roster, Checkpoint includes) {
    List<@Nullable StoredPlayer> players = new ArrayList<>(roster.players().size());
    for (Player player : roster.players()) {
      players.add(StoredPlayer.of(player));
    }
    return new RosterDocument(
        StoreJson.VERSION, StoredSettings.of(roster.settings()), players, includes, null);
  }

  Roster toRoster(RandomGenerator ids) {
    List<Player> all = new ArrayList<>();
    for (StoredPlayer player : listedPlayers()) {
      if (player == null) {
        throw new RefusedException("Player " + (all.size() + 1) + " is null.");
      }
      all.add(player.toPlayer(ids));
    }
    return Roster.of(settings == null ? Settings.UNSET : settings.toSettings(), all);
  }

  /** Format version 1's resets, by player id. */
  Map<String, Long> resetOffsets() {
    Map<String, Long> offsets = new HashMap<>();
    for (StoredPlayer player : listedPlayers()) {
      if (player != null && player.id() != null && player.countsAfter() != null) {
        offsets.put(player.id(), player.countsAfter());
      }
    }
    return offsets;
  }

  boolean lacksIds() {
    for (StoredPlayer player : listedPlayers()) {
      if (player != null && player.id() == null) {
        return true;
      }
    }
    return false;
  }

  private List<@Nullable StoredPlayer> listedPlayers() {
    return players == null ? List.of() : players;
  }
}
