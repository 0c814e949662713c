package ttt.cli;

import java.io.InputStream;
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
 * Runs the everyday commands in a scratch folder, so that the launcher can list their classes for
 * its cache. Completion is left out: its lambdas would keep some of picocli's classes out of the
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
          "recount",
          "reset --yes",
          "remove-player --yes Bob",
          "menu",
          "--help",
          "--version");

  private WarmUp() {}

  /** Takes the scratch folder as its argument. */
  public static void main(String[] args) {
    Main.prepare();
    // Sets up an HTTP client, as ttt join does, but connects nowhere.
    new ApiClient(Links.parse("localhost"), new KeyringFile(Path.of(args[0])));
    Map<String, String> environment = Map.of("TTT_DATA_DIR", args[0], "TERM", "xterm");
    for (Terminals terminals :
        List.of(Terminals.ofThisProcess(), new Terminals(false, true, false))) {
      var console =
          new Console(
              InputStream.nullInputStream(),
              OutputStream.nullOutputStream(),
              OutputStream.nullOutputStream(),
              terminals,
              environment);
      for (String command : COMMANDS) {
        Commands.run(new Session(console, environment, Clock.systemUTC()), command.split(" ", -1));
      }
    }
  }
}
