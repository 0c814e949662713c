package ttt.cli;

import picocli.CommandLine.Command;
import ttt.terminal.RulesText;

@Command(
    description = "Explain how to play, under the current settings.",
    footerHeading = "%nExamples:%n",
    footer = "  ttt rules")
final class RulesCommand extends Subcommand {
  RulesCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    RulesText.print(session.roster().settings().rules(), console);
    return Exit.DONE;
  }
}
