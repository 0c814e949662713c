package ttt.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import ttt.club.Score;
import ttt.club.roster.Player;
import ttt.club.roster.Settings;
import ttt.game.Keywords;

/** The leaderboard and the settings. */
public final class ClubJson {
  private ClubJson() {}

  /** Hands over the leaderboard's rows, best first. */
  public static void leaderboard(List<Player> ranking, Consumer<ObjectNode> rows) {
    int rank = 1;
    for (Player player : ranking) {
      Score score = player.score();
      rows.accept(
          Json.object()
              .put("rank", rank++)
              .put("name", player.name())
              .put("wins", score.wins())
              .put("draws", score.draws())
              .put("losses", score.losses())
              .put("winPercentage", score.winPercentage()));
    }
  }

  public static ObjectNode settings(Settings settings) {
    return Json.object()
        .put("size", settings.sizeOrDefault())
        .put("maxSize", settings.maxSizeOrDefault())
        .put("winLength", settings.winLength())
        .put("draw", Keywords.of(settings.drawOrDefault()));
  }
}
