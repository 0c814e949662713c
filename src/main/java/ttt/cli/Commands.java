package ttt.cli;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.ParserSpec;
import picocli.CommandLine.ParseResult;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.cli.commands.game.AnalyzeCommand;
import ttt.cli.commands.game.ConfigCommand;
import ttt.cli.commands.game.EngineCommand;
import ttt.cli.commands.game.MatchCommand;
import ttt.cli.commands.game.PlayCommand;
import ttt.cli.commands.game.RulesCommand;
import ttt.cli.commands.game.TrainCommand;
import ttt.cli.commands.online.InviteCommand;
import ttt.cli.commands.online.JoinCommand;
import ttt.cli.commands.online.ServeCommand;
import ttt.cli.commands.players.AddPlayerCommand;
import ttt.cli.commands.players.RemovePlayerCommand;
import ttt.cli.commands.players.RenamePlayerCommand;
import ttt.cli.commands.results.HistoryCommand;
import ttt.cli.commands.results.LeaderboardCommand;
import ttt.cli.commands.results.RecordCommand;
import ttt.cli.commands.results.RecountCommand;
import ttt.cli.commands.results.ReplayCommand;
import ttt.cli.commands.results.ResetCommand;
import ttt.cli.commands.results.StatsCommand;
import ttt.cli.commands.results.VoidCommand;
import ttt.cli.completion.CompleteCommand;
import ttt.cli.completion.CompletionCommand;
import ttt.cli.menu.MenuCommand;
import ttt.terminal.Console;

/** The list of subcommands, and the running of a command line. */
public final class Commands {
  /** In the order of the help. Constructor references would each cost a lambda at start-up. */
  private static final Map<String, Class<? extends Subcommand>> TYPES = new LinkedHashMap<>();

  static {
    TYPES.put("menu", MenuCommand.class);
    TYPES.put("play", PlayCommand.class);
    TYPES.put("match", MatchCommand.class);
    TYPES.put("record", RecordCommand.class);
    TYPES.put("add-player", AddPlayerCommand.class);
    TYPES.put("rename-player", RenamePlayerCommand.class);
    TYPES.put("remove-player", RemovePlayerCommand.class);
    TYPES.put("leaderboard", LeaderboardCommand.class);
    TYPES.put("stats", StatsCommand.class);
    TYPES.put("reset", ResetCommand.class);
    TYPES.put("rules", RulesCommand.class);
    TYPES.put("config", ConfigCommand.class);
    TYPES.put("history", HistoryCommand.class);
    TYPES.put("replay", ReplayCommand.class);
    TYPES.put("void", VoidCommand.class);
    TYPES.put("recount", RecountCommand.class);
    TYPES.put("analyze", AnalyzeCommand.class);
    TYPES.put("train", TrainCommand.class);
    TYPES.put("engine", EngineCommand.class);
    TYPES.put("serve", ServeCommand.class);
    TYPES.put("join", JoinCommand.class);
    TYPES.put("invite", InviteCommand.class);
    TYPES.put("completion", CompletionCommand.class);
    TYPES.put("complete", CompleteCommand.class);
    TYPES.put("help", HelpCommand.class);
  }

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
    return withSubcommands(root(session), TYPES.keySet(), session);
  }

  /**
   * The model with only the subcommand that the arguments name, if they name one. Building them all
   * would cost a short command a fifth of its time.
   */
  public static CommandLine modelFor(Session session, String... args) {
    CommandLine root = root(session);
    ParserSpec parser = root.getCommandSpec().parser();
    parser.stopAtPositional(true).unmatchedArgumentsAllowed(true).collectErrors(true);
    List<String> rest = root.parseArgs(args).unmatched();
    parser.stopAtPositional(false).unmatchedArgumentsAllowed(false).collectErrors(false);
    boolean named = !rest.isEmpty() && TYPES.containsKey(rest.get(0));
    return withSubcommands(root, named ? rest.subList(0, 1) : TYPES.keySet(), session);
  }

  private static CommandLine root(Session session) {
    return configured(new CommandLine(new TttCommand(session)));
  }

  private static CommandLine withSubcommands(
      CommandLine root, Collection<String> names, Session session) {
    for (String name : names) {
      root.addSubcommand(name, configured(new CommandLine(create(name, session))));
    }
    return root;
  }

  private static CommandLine configured(CommandLine command) {
    return command
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static Subcommand create(String name, Session session) {
    try {
      return requireNonNull(TYPES.get(name)).getConstructor(Session.class).newInstance(session);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The command " + name + " could not be created", e);
    }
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
    console.write(command.getUsageMessage(console.hasColour() ? Ansi.ON : Ansi.OFF));
  }
}
