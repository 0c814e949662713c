package ttt.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Print a shell's completion script.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  source <(ttt completion bash)",
      "  source <(ttt completion zsh)",
      "  ttt completion fish | source"
    })
final class CompletionCommand extends Subcommand {
  @Parameters(paramLabel = "bash|zsh|fish", description = "The shell.")
  Shell shell = Shell.BASH;

  CompletionCommand(Session session) {
    super(session);
  }

  @Override
  int run() {
    console.write(shell.script());
    return Exit.DONE;
  }
}
