package ttt.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import ttt.club.roster.Settings;
import ttt.game.DrawRule;
import ttt.game.Keywords;
import ttt.game.UserText;
import ttt.protocol.ClubJson;

@Command(
    description = "Store settings, or show them and the data folder.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt config",
      "  ttt config --max-size 15 --size 15 --win-length 5",
      "  ttt config --win-length line"
    })
final class ConfigCommand extends Subcommand {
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

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  ConfigCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    boolean changes = size != null || maxSize != null || winLength != null || draw != null;
    var given =
        new Settings(size, maxSize, winLength == null ? null : Options.winLength(winLength), draw);
    Settings settings =
        changes
            ? session.club().configure(stored -> over(stored, given))
            : session.roster().settings();
    if (json) {
      console.print(
          ClubJson.settings(settings).put("dataDir", session.folder().toString()).toString());
    } else {
      console.print("Board size:   " + settings.sizeOrDefault());
      console.print("Largest size: " + settings.maxSizeOrDefault());
      console.print(
          "Win length:   "
              + (settings.winLength() == null ? "the whole line" : settings.winLength()));
      console.print("Draw:         " + Keywords.of(settings.drawOrDefault()));
      console.print("Data folder:  " + UserText.printable(session.folder().toString()));
    }
    return Exit.DONE;
  }

  private Settings over(Settings stored, Settings given) {
    return new Settings(
        size != null ? size : stored.size(),
        maxSize != null ? maxSize : stored.maxSize(),
        winLength != null ? given.winLength() : stored.winLength(),
        draw != null ? draw : stored.draw());
  }
}
