package ttt.cli.commands;

import ttt.terminal.Console;

/** A command. Failures are thrown, and {@link Exit} reports them. */
public abstract class Subcommand {
  protected final Session session;
  protected final Console console;

  protected Subcommand(Session session) {
    this.session = session;
    this.console = session.console();
  }

  /** Does the work and returns the exit code. */
  public abstract int run();
}
