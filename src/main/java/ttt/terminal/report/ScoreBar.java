package ttt.terminal.report;

import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import ttt.club.Score;
import ttt.terminal.Palette;

/** A score as a bar of wins, draws and losses, told apart by shade as well as colour. */
final class ScoreBar {
  static final int WIDTH = 20;

  private ScoreBar() {}

  static AttributedString legend() {
    return new AttributedStringBuilder()
        .append("█ won ", Palette.WIN)
        .append("▒ drawn ", Palette.DRAW)
        .append("░ lost", Palette.LOSS)
        .toAttributedString();
  }

  static AttributedString of(Score score) {
    if (score.games() == 0) {
      return AttributedString.EMPTY;
    }
    int wins = (int) Math.round((double) WIDTH * score.wins() / score.games());
    int notLost = (int) Math.round((double) WIDTH * (score.wins() + score.draws()) / score.games());
    return new AttributedStringBuilder()
        .append("█".repeat(wins), Palette.WIN)
        .append("▒".repeat(notLost - wins), Palette.DRAW)
        .append("░".repeat(WIDTH - notLost), Palette.LOSS)
        .toAttributedString();
  }
}
