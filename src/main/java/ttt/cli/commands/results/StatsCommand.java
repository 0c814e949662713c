package ttt.cli.commands.results;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.history.DateRange;
import ttt.club.ranking.Rankings;
import ttt.club.ranking.Statistics;
import ttt.protocol.Json;
import ttt.protocol.StatisticsObject;
import ttt.terminal.report.StatisticsReport;

@Command(
    description = "Show one player's record, rating and opponents.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt stats Alice", "  ttt stats Alice --since 2027-01-01 --json"})
public final class StatsCommand extends Subcommand {
  @Parameters(paramLabel = "PLAYER", description = "Whose record to show.")
  String name = "";

  @Mixin DateOptions dates = new DateOptions();

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  public StatsCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    show(name);
    return Exit.DONE;
  }

  public void show(String player) {
    DateRange range = dates.range();
    Statistics stats =
        new Rankings(session.repository()).statistics(session.roster().require(player), range);
    if (json) {
      console.print(Json.write(StatisticsObject.of(stats)));
    } else {
      StatisticsReport.print(stats, console);
    }
  }
}
