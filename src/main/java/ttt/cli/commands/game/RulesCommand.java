package ttt.cli.commands.game;

import picocli.CommandLine.Command;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.terminal.report.RulesText;

@Command(
    description = "Explain how to play, under the current settings.",
    footerHeading = "%nExamples:%n",
    footer = "  ttt rules")
public final class RulesCommand extends Subcommand {
  public RulesCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    RulesText.print(session.roster().settings().rules(), console);
    return Exit.DONE;
  }
}
