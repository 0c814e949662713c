package ttt.cli.commands.game;

import picocli.CommandLine.Command;
import ttt.ai.Computers;
import ttt.bot.GomocupEngine;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.game.RefusedException;

@Command(
    description = "Run computer:hard as a Gomocup engine, for other programs.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  printf 'START 15\\nBEGIN\\nEND\\n' | ttt engine",
      "  ttt match ttt computer:medium --gomocup 'ttt=ttt engine'"
    })
public final class EngineCommand extends Subcommand {
  public EngineCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    var engine =
        new GomocupEngine(
            session.computers()::hard,
            Computers.DEFAULT_THINK,
            String.valueOf(getClass().getPackage().getImplementationVersion()));
    for (String line = nextLine(); !GomocupEngine.isEnd(line); line = nextLine()) {
      engine.answer(line).ifPresent(console::print);
      console.flush();
    }
    return Exit.DONE;
  }

  /** The protocol has an engine outlive any strange line. */
  private String nextLine() {
    try {
      return console.readLine().orElse("END");
    } catch (RefusedException tooLong) {
      return "...";
    }
  }
}
