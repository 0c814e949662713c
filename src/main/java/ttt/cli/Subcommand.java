package ttt.cli;

import ttt.terminal.Console;

/** A command. Failures are thrown, and {@link Exit} reports them. */
abstract class Subcommand {
  final Session session;
  final Console console;

  Subcommand(Session session) {
    this.session = session;
    this.console = session.console();
  }

  /** Does the work and returns the exit code. */
  abstract int run();
}
