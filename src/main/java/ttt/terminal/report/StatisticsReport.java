package ttt.terminal.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import ttt.club.Score;
import ttt.club.ranking.Statistics;
import ttt.game.Keywords;
import ttt.terminal.Console;
import ttt.terminal.Palette;

/** One player's record, to look at. */
public final class StatisticsReport {
  private static final int CHART_LINES = 4;
  private static final int CHART_WIDTH = 60;
  private static final String EIGHTHS = " ▁▂▃▄▅▆▇█";

  private StatisticsReport() {}

  public static void print(Statistics stats, Console console) {
    console.print(List.of(new AttributedString(stats.name(), AttributedStyle.BOLD)));
    if (stats.score().games() == 0) {
      console.print("No counted games.");
    } else {
      printRecord(stats, console);
    }
    if (stats.streak() != null) {
      printForm(stats, stats.streak(), console);
    }
    if (!stats.opponents().isEmpty()) {
      printOpponents(stats.opponents(), console);
    }
  }

  private static void printRecord(Statistics stats, Console console) {
    var table = new TextTable(List.of("", "Wins", "Draws", "Losses", "Points"), 0);
    List<String> labels = List.of("All games", "As X", "As O");
    List<Score> scores = List.of(stats.score(), stats.asX(), stats.asO());
    for (int i = 0; i < labels.size(); i++) {
      Score score = scores.get(i);
      table.add(
          List.of(labels.get(i), score.wins(), score.draws(), score.losses(), score.points()));
    }
    table.print(scores, console);
    if (stats.score().games() != stats.asX().games() + stats.asO().games()) {
      console.print(
          "The first line is the stored score. The rest comes from this folder's history.");
    }
  }

  private static void printForm(Statistics stats, Statistics.Streak streak, Console console) {
    var latest = new AttributedStringBuilder().append("Latest  ");
    for (Statistics.Finish finish : stats.latest()) {
      latest.append(
          finish.name().charAt(0) + " ",
          switch (finish) {
            case WIN -> Palette.WIN;
            case DRAW -> Palette.DRAW;
            case LOSS -> Palette.LOSS;
          });
    }
    console.print("");
    console.print(List.of(latest.append(" (newest last)", Palette.QUIET).toAttributedString()));
    String plural =
        streak.games() == 1 ? "" : streak.result() == Statistics.Finish.LOSS ? "es" : "s";
    console.print("Streak  " + streak.games() + " " + Keywords.of(streak.result()) + plural);
    console.print(
        "Rating  "
            + Math.round(stats.rating().rating())
            + " ± "
            + Math.round(2 * stats.rating().deviation()));
    printChart(stats.ratings(), console);
  }

  private static void printChart(List<Double> ratings, Console console) {
    double low = Collections.min(ratings);
    double high = Collections.max(ratings);
    if (high - low < 1) {
      return;
    }
    int barWidth = Math.min(3, CHART_WIDTH / ratings.size());
    for (int line = CHART_LINES - 1; line >= 0; line--) {
      var bars = new StringBuilder();
      for (double rating : ratings) {
        long height = 1 + Math.round((8 * CHART_LINES - 1) * (rating - low) / (high - low));
        bars.append(
            String.valueOf(EIGHTHS.charAt((int) Math.max(0, Math.min(8, height - 8L * line))))
                .repeat(barWidth));
      }
      String label =
          line == 0
              ? String.valueOf(Math.round(low))
              : line == CHART_LINES - 1 ? String.valueOf(Math.round(high)) : "";
      console.print(
          List.of(
              new AttributedStringBuilder()
                  .append(" ".repeat(Math.max(0, 6 - label.length())) + label + "  ", Palette.QUIET)
                  .append(bars.toString().stripTrailing(), Palette.O)
                  .toAttributedString()));
    }
  }

  private static void printOpponents(List<Statistics.Opponent> opponents, Console console) {
    boolean anyHelp = opponents.stream().anyMatch(opponent -> opponent.assistedWins() > 0);
    var table = new TextTable(List.of("Against", "Wins", "Draws", "Losses"), 0);
    List<Score> scores = new ArrayList<>();
    for (Statistics.Opponent opponent : opponents) {
      Score score = opponent.score();
      String wins =
          score.wins() + (opponent.assistedWins() > 0 ? " (" + opponent.assistedWins() + "*)" : "");
      table.add(List.of(opponent.seat().name(), wins, score.draws(), score.losses()));
      scores.add(score);
    }
    console.print("");
    table.print(scores, console);
    if (anyHelp) {
      console.print("* Of those wins, the ones with a hint or an undo.");
    }
  }
}
