package ttt.cli.commands.game;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Options;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.roster.RankBy;
import ttt.club.roster.Settings;
import ttt.game.DrawRule;
import ttt.game.Keywords;
import ttt.game.UserText;
import ttt.protocol.Json;
import ttt.protocol.SettingsObject;

@Command(
    description = "Store settings, or show them and the data folder.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt config",
      "  ttt config --max-size 15 --size 15 --win-length 5",
      "  ttt config --win-length line"
    })
public final class ConfigCommand extends Subcommand {
  @Option(names = "--size", paramLabel = "N", description = "The side of the board.")
  @Nullable Integer size;

  @Option(
      names = "--max-size",
      paramLabel = "N",
      description = "The largest side allowed, up to 26.")
  @Nullable Integer maxSize;

  @Option(
      names = "--win-length",
      paramLabel = "K|line",
      description = "How many in a row win, or the whole line.")
  @Nullable String winLength;

  @Option(
      names = "--draw",
      paramLabel = "full|early",
      description = "Whether a game that nobody can win is played until the board is full.")
  @Nullable DrawRule draw;

  @Option(
      names = "--rank-by",
      paramLabel = "win-rate|points|rating",
      description = "The order of the leaderboard.")
  @Nullable String rankBy;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  public ConfigCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    boolean changes =
        size != null || maxSize != null || winLength != null || draw != null || rankBy != null;
    if (changes) {
      Integer length = winLength == null ? null : Options.winLength(winLength);
      var given =
          new Settings(
              size,
              maxSize,
              length,
              draw,
              rankBy == null ? null : Keywords.parse(RankBy.class, rankBy));
      change(
          stored ->
              (winLength == null ? stored : stored.withWinLength(length)).overriddenBy(given));
    } else {
      show(session.roster().settings());
    }
    return Exit.DONE;
  }

  /** Stores the size, and the limit on size if one is given. */
  public void setSize(int side, @Nullable Integer limit) {
    change(stored -> (limit == null ? stored : stored.withMaxSize(limit)).withSize(side));
  }

  /** Null stands for the whole line. */
  public void setWinLength(@Nullable Integer length) {
    change(stored -> stored.withWinLength(length));
  }

  private void change(UnaryOperator<Settings> change) {
    show(session.club().configure(change));
  }

  private void show(Settings settings) {
    if (json) {
      console.print(Json.write(SettingsObject.of(settings, session.folder().toString())));
    } else {
      console.print("Board size:   " + settings.sizeOrDefault());
      console.print("Largest size: " + settings.maxSizeOrDefault());
      console.print(
          "Win length:   "
              + (settings.winLength() == null ? "the whole line" : settings.winLength()));
      console.print("Draw:         " + Keywords.of(settings.drawOrDefault()));
      console.print("Rank by:      " + Keywords.of(settings.rankByOrDefault()));
      console.print("Data folder:  " + UserText.printable(session.folder().toString()));
    }
  }
}
