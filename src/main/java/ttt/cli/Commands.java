package ttt.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING;

import java.util.Collection;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.ParserSpec;
import picocli.CommandLine.ParseResult;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.terminal.Console;

/** Builds the picocli model, and runs a command line. */
public final class Commands {
  static {
    // picocli would otherwise load Groovy, SQL and time classes that no option uses.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
  }

  private Commands() {}

  /** Runs a command line and returns its exit code. */
  static int run(Session session, String... args) {
    return Exit.codeOf(() -> execute(session, args), session.console());
  }

  /** The picocli model with every subcommand. */
  public static CommandLine model(Session session) {
    return withSubcommands(root(session), CommandList.names(), session);
  }

  /**
   * The model with only the subcommand that the arguments name, since building them all is slow.
   * After any other word it has them all, to suggest one.
   */
  public static CommandLine modelFor(Session session, String... args) {
    CommandLine root = root(session);
    ParserSpec parser = root.getCommandSpec().parser();
    parser.stopAtPositional(true).unmatchedArgumentsAllowed(true).collectErrors(true);
    List<String> rest = root.parseArgs(args).unmatched();
    parser.stopAtPositional(false).unmatchedArgumentsAllowed(false).collectErrors(false);
    if (rest.isEmpty()) {
      return root;
    }
    boolean named = CommandList.names().contains(rest.get(0));
    return withSubcommands(root, named ? rest.subList(0, 1) : CommandList.names(), session);
  }

  static CommandLine root(Session session) {
    return configured(new CommandLine(new TttCommand(session)));
  }

  private static CommandLine withSubcommands(
      CommandLine root, Collection<String> names, Session session) {
    for (String name : names) {
      root.addSubcommand(name, configured(new CommandLine(CommandList.create(name, session))));
    }
    return root;
  }

  private static CommandLine configured(CommandLine command) {
    return command
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static int execute(Session session, String... args) {
    ParseResult parsed = modelFor(session, args).parseArgs(args);
    ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    Console console = session.console();
    if (parsed.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
      printHelp(chosen.commandSpec().commandLine(), console);
    } else if (parsed.isVersionHelpRequested()) {
      console.print("ttt " + Commands.class.getPackage().getImplementationVersion());
    } else {
      return ((Subcommand) chosen.commandSpec().userObject()).run();
    }
    return Exit.DONE;
  }

  static void printHelp(CommandLine command, Console console) {
    if (command.getParent() == null) {
      command.getHelpSectionMap().remove(SECTION_KEY_COMMAND_LIST_HEADING);
      command.getHelpSectionMap().put(SECTION_KEY_COMMAND_LIST, new GroupedCommands());
    }
    console.write(command.getUsageMessage(console.hasColour() ? Ansi.ON : Ansi.OFF));
  }

  /** A lambda would keep picocli's own sections out of the start-up cache. */
  private static final class GroupedCommands implements CommandLine.IHelpSectionRenderer {
    @Override
    public String render(CommandLine.Help help) {
      return CommandList.describe();
    }
  }
}
