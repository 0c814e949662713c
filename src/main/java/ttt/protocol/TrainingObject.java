package ttt.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.ai.learning.Model;
import ttt.ai.learning.Training;
import ttt.game.Mark;

/** What {@code train} prints. */
public record TrainingObject(
    long games,
    boolean unbeatable,
    double seconds,
    int size,
    int winLength,
    boolean winsAsX,
    @Nullable Defeat defeat) {
  /** A game that the model loses, playing this side. */
  public record Defeat(Mark side, List<String> moves) {}

  public static TrainingObject of(Model model, Training.Report report, double seconds) {
    Training.Defeat defeat = report.defeat();
    return new TrainingObject(
        model.games(),
        defeat == null,
        seconds,
        model.rules().size(),
        model.rules().winLength(),
        report.winsAsX(),
        defeat == null ? null : new Defeat(defeat.side(), GameObject.names(defeat.moves())));
  }
}
