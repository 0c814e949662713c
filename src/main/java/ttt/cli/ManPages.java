package ttt.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Clock;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.codegen.docgen.manpage.ManPageGenerator;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.terminal.Console;
import ttt.terminal.Terminals;

/** Run by the build: writes the sources of the man pages from the picocli model. */
public final class ManPages {
  private ManPages() {}

  /** Takes the folder to write to, and the version. */
  public static void main(String[] args) throws IOException {
    var console =
        new Console(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream(),
            Terminals.NONE,
            Map.of());
    CommandSpec ttt =
        Commands.model(new Session(console, Map.of(), Clock.systemUTC())).getCommandSpec();
    Stream.concat(
            Stream.of(ttt), ttt.subcommands().values().stream().map(CommandLine::getCommandSpec))
        .forEach(
            command ->
                command
                    .version("ttt " + args[1])
                    .usageMessage()
                    .footerHeading("Examples%n")
                    .exitCodeListHeading("Exit codes%n")
                    .exitCodeList(Exit.meanings()));
    ManPageGenerator.generateManPage(new File(args[0]), null, new boolean[0], true, ttt);
  }
}
