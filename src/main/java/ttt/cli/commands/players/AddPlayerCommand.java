package ttt.cli.commands.players;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.RefusedException;
import ttt.game.UserText;

@Command(
    description = "Add players: all of them, or none.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt add-player Alice 'Mary Ann'", "  ttt add-player --if-missing - < names.txt"})
public final class AddPlayerCommand extends Subcommand {
  private static final int MOST_NAMES_LISTED = 20;

  @Parameters(
      paramLabel = "NAME",
      arity = "1..*",
      description = "A name of 1 to 32 characters, or - to read one name a line.")
  List<String> names = List.of();

  @Option(names = "--if-missing", description = "Pass over names that are already taken.")
  boolean ifMissing;

  public AddPlayerCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    List<String> all = new ArrayList<>();
    for (String name : names) {
      if (name.equals("-")) {
        readInto(all);
      } else {
        all.add(checked(name));
      }
    }
    addAll(all);
    return Exit.DONE;
  }

  /** Adds one player, who may be called {@code -}. */
  public void add(String name) {
    addAll(List.of(checked(name)));
  }

  private static String checked(String name) {
    Sheets.refuseFileName(name);
    return name;
  }

  private void addAll(List<String> all) {
    List<Player> added = session.club().add(all, ifMissing);
    if (added.isEmpty() || added.size() > MOST_NAMES_LISTED) {
      console.print("Added " + added.size() + " players.");
    } else {
      for (Player player : added) {
        console.print("Added " + player.name() + ".");
      }
    }
  }

  private void readInto(List<String> all) {
    Map<Integer, String> lines = new LinkedHashMap<>();
    int number = 1;
    for (Optional<String> line = console.readLine();
        line.isPresent();
        line = console.readLine(), number++) {
      String text = UserText.trim(line.get());
      if (!text.isEmpty()) {
        lines.put(number, text);
        Roster.checkRoomFor(all.size() + lines.size());
      }
    }
    Sheets.refuseSheet(List.copyOf(lines.values()));
    for (Map.Entry<Integer, String> line : lines.entrySet()) {
      try {
        all.add(Names.clean(line.getValue()));
      } catch (RefusedException e) {
        throw new RefusedException("Line " + line.getKey() + ": " + e.getMessage());
      }
    }
  }
}
