package ttt.terminal.report;

import java.util.List;
import java.util.Locale;
import org.jline.utils.AttributedStringBuilder;
import ttt.ai.learning.Model;
import ttt.ai.learning.Training;
import ttt.game.Notation;
import ttt.game.Rules;
import ttt.terminal.Console;
import ttt.terminal.Palette;

/**
 * The end of a training run for people: the learning curve, and what has and has not been proved.
 */
public final class TrainingReport {
  private static final int CURVE_ROWS = 12;
  private static final int BAR_WIDTH = 50;

  private TrainingReport() {}

  public static void print(Model model, Training.Report report, double seconds, Console console) {
    if (console.canDraw() && report.curve().size() > 1) {
      printCurve(report.curve(), console);
    }
    Rules rules = model.rules();
    console.print(
        String.format(
            Locale.ROOT,
            "computer:trained has learned from %,d games on %s with %d in a row (%.1f s now).",
            model.games(),
            rules.dimensions(),
            rules.winLength(),
            seconds));
    Training.Defeat defeat = report.defeat();
    if (defeat != null) {
      console.print(
          "It can still be beaten. As "
              + defeat.side()
              + ", it may lose this game: "
              + Notation.list(defeat.moves()));
      console.print("Run ttt train again to go on from here.");
    } else if (report.winsAsX()) {
      console.print(
          "It is proved unbeatable as X: it always wins. X wins this board by force, so no O is safe.");
    } else {
      console.print("It is proved unbeatable, as X and as O.");
    }
    console.print(
        "Play it with: ttt play --size "
            + rules.size()
            + " --win-length "
            + rules.winLength()
            + " computer:trained");
  }

  private static void printCurve(List<Training.Checkpoint> curve, Console console) {
    console.print("    Games  Lost to a random player");
    int rows = Math.min(CURVE_ROWS, curve.size());
    for (int row = 0; row < rows; row++) {
      Training.Checkpoint point = curve.get(row * (curve.size() - 1) / (rows - 1));
      String figures =
          String.format(Locale.ROOT, "%,9d  %5.1f%% ", point.games(), 100 * point.lossRate());
      console.print(
          List.of(
              new AttributedStringBuilder()
                  .append(figures)
                  .append("█".repeat((int) Math.ceil(BAR_WIDTH * point.lossRate())), Palette.LOSS)
                  .toAttributedString()));
    }
  }
}
