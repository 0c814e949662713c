package ttt.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.time.Clock;
import ttt.cli.commands.Session;
import ttt.match.Background;
import ttt.store.scores.JsonRepository;
import ttt.terminal.Console;
import ttt.terminal.Terminals;

/** Wires the process to the program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    prepare();
    // Unlike System.out, a plain file stream reports a full disk.
    var console =
        new Console(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            Terminals.ofThisProcess(),
            System.getenv());
    if (console.isInteractive()) {
      Runtime.getRuntime().addShutdownHook(new Thread(console::endPrompt));
    }
    int exitCode;
    try (console) {
      exitCode = Commands.run(new Session(console, System.getenv(), Clock.systemUTC()), args);
    }
    // Java would wait a third of a second for the HTTP client's thread to leave its system call.
    Thread.currentThread().getThreadGroup().interrupt();
    System.exit(exitCode);
  }

  /** Starts what can go on beside the parsing of the command line. */
  static void prepare() {
    // Nothing is shown in a locale's own format, and Databind would spend 30 ms finding them all.
    System.setProperty("java.locale.providers", "SPI");
    Background.run(JsonRepository::prepare);
  }
}
