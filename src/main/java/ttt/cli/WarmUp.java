package ttt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import ttt.cli.commands.Session;
import ttt.client.ApiClient;
import ttt.protocol.Links;
import ttt.store.KeyringFile;
import ttt.terminal.Console;
import ttt.terminal.Terminals;

/**
 * Runs the everyday commands in a scratch folder, so that {@link ClassArchive} can list their
 * classes. Completion is left out: its lambdas would keep some of picocli's classes out of the
 * archive.
 */
public final class WarmUp {
  private static final List<String> COMMANDS =
      List.of(
          "add-player Alice Zoë",
          "config --size 3 --draw full",
          "config --json",
          "rules",
          "play Alice Zoë --moves a1,a2,b1,b2,c1",
          "play Alice Zoë --json --moves a1",
          "play --resume",
          "play computer computer",
          "match computer computer:easy computer:medium",
          "match --json Alice computer",
          "match --pairings",
          "add-player --csv - --if-missing",
          "record Alice Zoë --winner Zoë --date 25.3.2020",
          "record --csv -",
          "record --csv - --repeats skip",
          "leaderboard",
          "leaderboard --json",
          "leaderboard --by rating --csv",
          "leaderboard --by points --since 2027-01-01",
          "stats Alice",
          "stats Alice --json",
          "history Alice Zoë",
          "history --json",
          "replay",
          "replay --json",
          "analyze --size 5 --win-length 4",
          "analyze --json X__/___/___",
          "train --games 10",
          "rename-player Zoë Bob",
          "play Alise",
          "void --yes --player Bob",
          "recount",
          "reset --yes",
          "remove-player --yes Bob",
          "menu",
          "--help",
          "--version");

  /** The input of the commands that read a sheet. */
  private static final String SHEET =
      """
      \ufeffid,date,x,o,result,moves,first name,surname
      1,2020-03-01T12:00Z,Alice,Zoë,X,a1 a2 b1 b2 c1,Ann,Lee
      ,25/03/2020,Alice,Zoë,draw,,Bo,Wu
      """;

  private WarmUp() {}

  /** Takes the scratch folder as its argument. */
  public static void main(String[] args) {
    Main.prepare();
    Console.ofThisProcess().close();
    // Sets up an HTTP client, as ttt join does, but connects nowhere.
    new ApiClient(Links.parse("localhost"), new KeyringFile(Path.of(args[0])));
    Map<String, String> environment = Map.of("TTT_DATA_DIR", args[0], "TERM", "xterm");
    for (Terminals terminals : List.of(Terminals.NONE, new Terminals(false, true, false))) {
      for (String command : COMMANDS) {
        String input = command.contains("--csv -") ? SHEET : "";
        var console =
            new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                terminals,
                environment);
        Commands.run(new Session(console, environment, Clock.systemUTC()), command.split(" ", -1));
      }
    }
  }
}
