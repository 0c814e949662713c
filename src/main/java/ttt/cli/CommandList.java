package ttt.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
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

/** The subcommands, in the groups and the order of the help. */
public final class CommandList {
  private static final String HIDDEN = "";

  /** Each holds a class, since constructor references would each cost a lambda at start-up. */
  private static final Map<String, Entry> ENTRIES = new LinkedHashMap<>();

  private record Entry(String group, Class<? extends Subcommand> type) {}

  static {
    String main = "Main commands";
    add(main, "play", PlayCommand.class);
    add(main, "add-player", AddPlayerCommand.class);
    add(main, "leaderboard", LeaderboardCommand.class);
    add(main, "reset", ResetCommand.class);
    add(main, "rules", RulesCommand.class);
    add(main, "config", ConfigCommand.class);
    add(main, "menu", MenuCommand.class);

    String club = "Running a club";
    add(club, "match", MatchCommand.class);
    add(club, "record", RecordCommand.class);
    add(club, "stats", StatsCommand.class);
    add(club, "history", HistoryCommand.class);
    add(club, "rename-player", RenamePlayerCommand.class);
    add(club, "remove-player", RemovePlayerCommand.class);
    add(club, "void", VoidCommand.class);
    add(club, "recount", RecountCommand.class);

    String computer = "The computer";
    add(computer, "replay", ReplayCommand.class);
    add(computer, "analyze", AnalyzeCommand.class);
    add(computer, "train", TrainCommand.class);
    add(computer, "engine", EngineCommand.class);

    String online = "Online";
    add(online, "serve", ServeCommand.class);
    add(online, "join", JoinCommand.class);
    add(online, "invite", InviteCommand.class);

    add("Your shell", "completion", CompletionCommand.class);
    add(HIDDEN, "complete", CompleteCommand.class);
    add(HIDDEN, "help", HelpCommand.class);
  }

  private CommandList() {}

  static Set<String> names() {
    return Collections.unmodifiableSet(ENTRIES.keySet());
  }

  /** The names that people are offered. */
  public static List<String> listed() {
    List<String> names = new ArrayList<>(names());
    names.removeIf(name -> entry(name).group().equals(HIDDEN));
    return names;
  }

  static Subcommand create(String name, Session session) {
    try {
      return entry(name).type().getConstructor(Session.class).newInstance(session);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The command " + name + " could not be created", e);
    }
  }

  /**
   * The help's list. It reads only the descriptions, which is quicker than building each command.
   */
  static String describe() {
    var text = new StringBuilder();
    String group = HIDDEN;
    for (String name : listed()) {
      Entry entry = entry(name);
      if (!entry.group().equals(group)) {
        group = entry.group();
        text.append('\n').append(group).append(":\n");
      }
      String description = entry.type().getAnnotation(Command.class).description()[0];
      text.append(String.format(Locale.ROOT, "  %-14s %s\n", name, description));
    }
    return text.toString();
  }

  private static Entry entry(String name) {
    return requireNonNull(ENTRIES.get(name));
  }

  private static void add(String group, String name, Class<? extends Subcommand> type) {
    ENTRIES.put(name, new Entry(group, type));
  }
}
