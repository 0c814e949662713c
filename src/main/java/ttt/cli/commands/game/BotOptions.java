package ttt.cli.commands.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import ttt.bot.Bot;
import ttt.club.roster.Names;
import ttt.game.UsageException;
import ttt.game.UserText;

/** The options that name other programs for a match. */
final class BotOptions {
  @Option(
      names = "--bot",
      paramLabel = "NAME=COMMAND",
      description = "A program that reads game objects and answers with squares.")
  List<String> json = new ArrayList<>();

  @Option(
      names = "--gomocup",
      paramLabel = "NAME=COMMAND",
      description = "An engine that speaks the Gomocup protocol.")
  List<String> gomocup = new ArrayList<>();

  /** The bots, by the keys of their names. */
  Map<String, Bot> bots(Duration think) {
    Map<String, Bot> bots = new LinkedHashMap<>();
    for (Bot.Protocol protocol : Bot.Protocol.values()) {
      for (String definition : protocol == Bot.Protocol.JSON ? json : gomocup) {
        String[] parts = definition.split("=", 2);
        if (parts.length < 2 || parts[1].isBlank()) {
          throw new UsageException(
              "Give a bot as NAME=COMMAND, such as: --bot 'mybot=python3 bot.py'");
        }
        var bot = new Bot(Names.clean(parts[0]), parts[1], protocol, think);
        if (bots.put(Names.key(bot.name()), bot) != null) {
          throw new UsageException(
              "Two bots are called " + UserText.quote(bot.name()) + ". Rename one.");
        }
      }
    }
    return bots;
  }
}
