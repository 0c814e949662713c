package ttt.cli.commands.results;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import ttt.cli.commands.Confirmation;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.ClubRepository;
import ttt.club.Score;
import ttt.club.history.Recount;

@Command(
    description = "Rebuild the scores, or a lost players.json, from history.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt recount", "  ttt recount --yes"})
public final class RecountCommand extends Subcommand {
  @Mixin Confirmation confirmation = new Confirmation();

  public RecountCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    var recount = new Recount(session.repository());
    List<Recount.Change> changes = recount.changes();
    if (changes.isEmpty()) {
      recount.confirm();
      console.print("The scores agree with history.");
      return Exit.DONE;
    }
    console.print("Wins-draws-losses, now and by history:");
    for (Recount.Change change : changes) {
      console.print(
          "  "
              + change.name()
              + ": "
              + describe(change.before())
              + " -> "
              + describe(change.after()));
    }
    if (!session.repository().exists()) {
      console.print("Settings, resets and removals were in players.json, and cannot be rebuilt.");
    }
    confirmation.require("Make these changes?", session);
    Optional<ClubRepository.Backup> backup = recount.apply();
    console.print("Recounted the scores.");
    backup.map(Confirmation::howToRestore).ifPresent(console::print);
    return Exit.DONE;
  }

  private static String describe(@Nullable Score score) {
    return score == null ? "missing" : score.toString();
  }
}
