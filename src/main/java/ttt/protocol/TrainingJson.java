package ttt.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import ttt.ai.Model;
import ttt.ai.Training;

/** What {@code train} prints. */
public final class TrainingJson {
  private TrainingJson() {}

  public static ObjectNode of(Model model, Training.Report report, double seconds) {
    Training.Defeat defeat = report.defeat();
    ObjectNode json =
        Json.object()
            .put("games", model.games())
            .put("unbeatable", defeat == null)
            .put("seconds", seconds)
            .put("size", model.rules().size())
            .put("winLength", model.rules().winLength())
            .put("winsAsX", report.winsAsX());
    return json.set(
        "defeat",
        defeat == null
            ? null
            : Json.object()
                .put("side", defeat.side().name())
                .set("moves", Json.squares(defeat.moves())));
  }
}
