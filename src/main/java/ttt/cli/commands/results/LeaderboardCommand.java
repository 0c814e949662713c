package ttt.cli.commands.results;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import ttt.cli.commands.Exit;
import ttt.cli.commands.JsonArray;
import ttt.cli.commands.Options;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.ranking.Leaderboard;
import ttt.club.roster.Player;
import ttt.protocol.LeaderboardRow;
import ttt.terminal.report.LeaderboardTable;

@Command(
    description = "Show the ranking, by share of games won.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt leaderboard --top 3", "  ttt leaderboard --all --min-games 5 --json"})
public final class LeaderboardCommand extends Subcommand {
  @Option(
      names = "--top",
      paramLabel = "N",
      description = "How many players to show (default: ${DEFAULT-VALUE}).")
  int top = Leaderboard.DEFAULT_LENGTH;

  @Option(names = "--all", description = "Show every player.")
  boolean all;

  @Option(
      names = "--min-games",
      paramLabel = "N",
      description = "Leave out players with fewer games.")
  int minGames;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  public LeaderboardCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    Options.atLeast(1, "--top", top);
    Options.atLeast(0, "--min-games", minGames);
    show(all ? Integer.MAX_VALUE : top);
    return Exit.DONE;
  }

  public void show(int length) {
    List<Player> players = session.roster().players();
    List<Player> ranking = Leaderboard.top(length, minGames, players);
    if (json) {
      var rows = new JsonArray(console);
      LeaderboardRow.of(ranking).forEach(rows::add);
      rows.end();
    } else if (ranking.isEmpty()) {
      console.print(
          players.isEmpty()
              ? "There are no players yet. Add some with: ttt add-player Alice Bob"
              : "Nobody has played that many games yet.");
    } else {
      LeaderboardTable.print(ranking, console);
    }
  }
}
