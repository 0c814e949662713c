package ttt.cli;

import java.time.Clock;
import ttt.cli.commands.Session;
import ttt.match.Background;
import ttt.platform.WindowsArguments;
import ttt.platform.Wine;
import ttt.store.scores.JsonRepository;
import ttt.terminal.Console;

/** Wires the process to the program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    prepare();
    Console console = Console.ofThisProcess();
    if (console.isInteractive()) {
      Runtime.getRuntime().addShutdownHook(new Thread(console::endPrompt));
    }
    int exitCode;
    try (console) {
      exitCode =
          Commands.run(new Session(console, System.getenv(), Clock.systemUTC()), arguments(args));
    }
    // Java would wait a third of a second for the HTTP client's thread to leave its system call.
    Thread.currentThread().getThreadGroup().interrupt();
    System.exit(exitCode);
  }

  /** {@code ttt.cmd} names a variable that holds the command line. */
  private static String[] arguments(String[] given) {
    String variable = System.getProperty("ttt.argumentsIn");
    return variable == null
        ? given
        : WindowsArguments.split(System.getenv().getOrDefault(variable, "")).toArray(new String[0]);
  }

  /** Starts what can go on beside the parsing of the command line. */
  static void prepare() {
    // Nothing is shown in a locale's own format, and Databind would spend 30 ms finding them all.
    System.setProperty("java.locale.providers", "SPI");
    Wine.avoidNetworkInterfaces();
    Background.run(JsonRepository::prepare);
  }
}
