package ttt.cli;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParseResult;
import ttt.terminal.Console;

/** The list of subcommands, and the running of a command line. */
final class Commands {
  /** In the order of the help. */
  static final List<String> NAMES =
      List.of(
          "menu",
          "play",
          "add-player",
          "rename-player",
          "remove-player",
          "leaderboard",
          "reset",
          "rules",
          "config",
          "history",
          "replay",
          "void",
          "recount",
          "analyze",
          "train",
          "serve",
          "join",
          "invite",
          "completion",
          "complete");

  static {
    // picocli would otherwise load Groovy, SQL and time classes that no option uses.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
  }

  private Commands() {}

  private static Subcommand create(String name, Session session) {
    return switch (name) {
      case "menu" -> new MenuCommand(session);
      case "play" -> new PlayCommand(session);
      case "add-player" -> new AddPlayerCommand(session);
      case "rename-player" -> new RenamePlayerCommand(session);
      case "remove-player" -> new RemovePlayerCommand(session);
      case "leaderboard" -> new LeaderboardCommand(session);
      case "reset" -> new ResetCommand(session);
      case "rules" -> new RulesCommand(session);
      case "config" -> new ConfigCommand(session);
      case "history" -> new HistoryCommand(session);
      case "replay" -> new ReplayCommand(session);
      case "void" -> new VoidCommand(session);
      case "recount" -> new RecountCommand(session);
      case "analyze" -> new AnalyzeCommand(session);
      case "train" -> new TrainCommand(session);
      case "serve" -> new ServeCommand(session);
      case "join" -> new JoinCommand(session);
      case "invite" -> new InviteCommand(session);
      case "completion" -> new CompletionCommand(session);
      case "complete" -> new CompleteCommand(session);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** The picocli model with these subcommands. */
  static CommandLine model(Session session, List<String> names) {
    var line = new CommandLine(new TttCommand(session));
    for (String name : names) {
      line.addSubcommand(name, create(name, session));
    }
    return line.setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setCaseInsensitiveEnumValuesAllowed(true);
  }

  static int execute(Session session, String... args) {
    if (args.length > 0 && args[0].equals("help")) {
      return execute(
          session,
          Stream.concat(Stream.of(args).skip(1).limit(1), Stream.of("--help"))
              .toArray(String[]::new));
    }
    ParseResult parsed = model(session, namesNeededFor(args)).parseArgs(args);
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

  /** Building every subcommand's model would cost a short command a fifth of its time. */
  static List<String> namesNeededFor(String... args) {
    int first = 0;
    while (first < args.length && args[first].startsWith(TttCommand.DATA_DIR)) {
      first += args[first].equals(TttCommand.DATA_DIR) ? 2 : 1;
    }
    return first < args.length && NAMES.contains(args[first]) ? List.of(args[first]) : NAMES;
  }
}
