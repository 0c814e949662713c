package ttt.club.reports;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.history.FinishedGame;
import ttt.club.history.Voiding;

/** The games in history that have certain sources, found in one pass. */
final class EarlierGames {
  private final Map<String, Map<String, FinishedGame>> bySource = new HashMap<>();
  private final Set<String> voided;

  /** A game also has the source of a row that names its id. */
  EarlierGames(ClubRepository repository, Set<String> sources) {
    voided = new HashSet<>(repository.voidedGames());
    repository.forEachImportedOrWanted(
        id -> sources.contains(Sources.ofId(id)),
        event -> {
          FinishedGame game = event.game();
          if (event instanceof Voiding) {
            voided.add(game.id());
          }
          for (String source :
              List.of(Sources.ofId(game.id()), Objects.toString(game.source(), ""))) {
            if (sources.contains(source)) {
              bySource
                  .computeIfAbsent(source, key -> new LinkedHashMap<>(2))
                  .putIfAbsent(game.id(), game);
            }
          }
        });
  }

  /** Voided games included. */
  int count(String source) {
    return games(source).size();
  }

  /** The game that stands, or else the last one that was voided. */
  @Nullable FinishedGame current(String source) {
    FinishedGame current = null;
    for (FinishedGame game : games(source)) {
      current = current == null || isVoided(current) ? game : current;
    }
    return current;
  }

  boolean isVoided(FinishedGame game) {
    return voided.contains(game.id());
  }

  private Collection<FinishedGame> games(String source) {
    return bySource.getOrDefault(source, Map.of()).values();
  }
}
