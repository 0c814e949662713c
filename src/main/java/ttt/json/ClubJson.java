package ttt.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import ttt.club.Player;
import ttt.club.Score;
import ttt.club.Settings;
import ttt.game.Keywords;

/** The leaderboard and the settings. */
public final class ClubJson {
  private ClubJson() {}

  public static ArrayNode leaderboard(List<Player> ranking) {
    ArrayNode rows = Json.array();
    for (Player player : ranking) {
      Score score = player.score();
      rows.addObject()
          .put("rank", rows.size())
          .put("name", player.name())
          .put("wins", score.wins())
          .put("draws", score.draws())
          .put("losses", score.losses())
          .put("winPercentage", score.winPercentage());
    }
    return rows;
  }

  public static ObjectNode settings(Settings settings) {
    return Json.object()
        .put("size", settings.sizeOrDefault())
        .put("maxSize", settings.maxSizeOrDefault())
        .put("winLength", settings.winLength())
        .put("draw", Keywords.of(settings.drawOrDefault()));
  }
}
