package ttt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import ttt.acceptance.Sandbox;
import ttt.cli.commands.Session;
import ttt.terminal.Console;
import ttt.terminal.Terminals;

/** Runs command lines in this process, on a data folder, each as a fresh start. */
public final class Cli {
  public static final String X_WINS = "a1,a2,b1,b2,c1";
  public static final String DRAWN = "b2,a1,a2,c2,b1,b3,a3,c1,c3";

  private final Path folder;

  public Cli(Path folder) {
    this.folder = folder;
  }

  /** The words of the line are split at spaces. */
  public Sandbox.Run run(String line) {
    return run(line, "");
  }

  public Sandbox.Run run(String line, String input) {
    return run(
        Terminals.NONE,
        new ByteArrayInputStream(input.getBytes(UTF_8)),
        line.isEmpty() ? new String[0] : line.split(" ", -1));
  }

  public Sandbox.Run run(Terminals terminals, InputStream input, String... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    Map<String, String> environment = Map.of("TTT_DATA_DIR", folder.toString());
    int exit =
        Commands.run(
            new Session(
                new Console(input, out, err, terminals, environment),
                environment,
                Clock.systemUTC()),
            args);
    return new Sandbox.Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a line, and does something else when it first waits for a person. */
  public Sandbox.Run interrupted(String line, Runnable meanwhile, String input) {
    return run(
        Terminals.NONE,
        new ByteArrayInputStream(input.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            if (pos == 0) {
              meanwhile.run();
            }
            return super.read(bytes, offset, length);
          }
        },
        line.split(" ", -1));
  }

  /** Plays a game that X wins, and returns its id. */
  public String beat(String winner, String loser) {
    return run("play --json --moves " + X_WINS + " " + winner + " " + loser)
        .json()
        .path("id")
        .asText();
  }

  /** Such as {@code Alice 2-1-0, Bob 0-1-2}, in the order of the leaderboard. */
  public String scores() {
    return StreamSupport.stream(run("leaderboard --all --json").json().spliterator(), false)
        .map(
            row ->
                row.path("name").asText()
                    + " "
                    + row.path("wins")
                    + "-"
                    + row.path("draws")
                    + "-"
                    + row.path("losses"))
        .collect(Collectors.joining(", "));
  }
}
