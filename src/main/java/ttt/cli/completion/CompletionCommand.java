package ttt.cli.completion;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;

@Command(
    description = "Print a shell's completion script.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  eval \"$(ttt completion bash)\"",
      "  source <(ttt completion zsh)",
      "  ttt completion fish | source"
    })
public final class CompletionCommand extends Subcommand {
  @Parameters(paramLabel = "bash|zsh|fish", description = "The shell.")
  Shell shell = Shell.BASH;

  public CompletionCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    console.write(shell.script());
    return Exit.DONE;
  }
}
