package ttt.cli.commands.results;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ttt.cli.commands.Exit;
import ttt.cli.commands.JsonArray;
import ttt.cli.commands.Options;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.ranking.Leaderboard;
import ttt.club.ranking.Rankings;
import ttt.club.roster.RankBy;
import ttt.game.Keywords;
import ttt.game.UsageException;
import ttt.protocol.LeaderboardRow;
import ttt.store.csv.CsvWriter;
import ttt.terminal.report.LeaderboardTable;

@Command(
    description = "Show the ranking: by share of games won, points or rating.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt leaderboard --top 3",
      "  ttt leaderboard --by points --all --csv > standings.csv",
      "  ttt leaderboard --since 2027-01-01 --until 2027-03-31"
    })
public final class LeaderboardCommand extends Subcommand {
  @Option(
      names = "--top",
      paramLabel = "N",
      description = "How many players to show (default: " + Leaderboard.DEFAULT_LENGTH + ").")
  @Nullable Integer top;

  @Option(names = "--all", description = "Show every player.")
  boolean all;

  @Option(
      names = "--by",
      paramLabel = "win-rate|points|rating",
      description = "The order (default: as set by ttt config --rank-by).")
  @Nullable String by;

  @Option(
      names = "--min-games",
      paramLabel = "N",
      description = "Leave out players with fewer games.")
  int minGames;

  @Mixin DateOptions dates = new DateOptions();

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Option(names = "--csv", description = "Print CSV, for a spreadsheet.")
  boolean csv;

  public LeaderboardCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    int length = Options.atLeast(1, "--top", requireNonNullElse(top, Leaderboard.DEFAULT_LENGTH));
    Options.atLeast(0, "--min-games", minGames);
    if (json && csv) {
      throw new UsageException("Give --json or --csv, not both.");
    }
    show(all ? Integer.MAX_VALUE : length);
    return Exit.DONE;
  }

  public void show(int length) {
    RankBy order =
        by == null
            ? session.roster().settings().rankByOrDefault()
            : Keywords.parse(RankBy.class, by);
    Leaderboard leaderboard =
        new Rankings(session.repository()).leaderboard(order, dates.range(), length, minGames);
    if (json) {
      var rows = new JsonArray(console);
      LeaderboardRow.of(leaderboard).forEach(rows::add);
      rows.end();
    } else if (csv) {
      printSheet(leaderboard);
    } else if (leaderboard.rows().isEmpty()) {
      console.print(
          session.roster().players().isEmpty()
              ? "There are no players yet. Add some with: ttt add-player Alice Bob"
              : "Nobody has played that many games yet.");
    } else {
      LeaderboardTable.print(leaderboard, console);
    }
    if (top == null && leaderboard.more() > 0) {
      console.tell(
          leaderboard.more()
              + (leaderboard.more() == 1 ? " more player is" : " more players are")
              + " not shown. Add --all for everyone.");
    }
  }

  private void printSheet(Leaderboard leaderboard) {
    List<String> headings =
        List.of(
            "rank",
            "name",
            "wins",
            "draws",
            "losses",
            "winPercentage",
            "games",
            "points",
            "rating",
            "deviation");
    int columns = headings.size() - (leaderboard.order() == RankBy.RATING ? 0 : 2);
    var sheet = new CsvWriter(console::write, headings.subList(0, columns));
    for (LeaderboardRow row : LeaderboardRow.of(leaderboard)) {
      sheet.row(
          Arrays.asList(
                  row.rank(),
                  row.name(),
                  row.wins(),
                  row.draws(),
                  row.losses(),
                  row.winPercentage(),
                  row.games(),
                  row.points(),
                  row.rating(),
                  row.deviation())
              .subList(0, columns));
    }
  }
}
