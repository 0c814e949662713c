package ttt.cli.commands.players;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.SheetOptions;
import ttt.cli.commands.Subcommand;
import ttt.club.reports.CellException;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.RefusedException;
import ttt.game.UsageException;
import ttt.game.UserText;
import ttt.store.csv.NameSheet;

@Command(
    description = "Add players. If one name is refused, none is added.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt add-player Alice 'Mary Ann'",
      "  ttt add-player --if-missing - < names.txt",
      "  ttt add-player --csv class.csv --column Nickname"
    })
public final class AddPlayerCommand extends Subcommand {
  private static final int MOST_NAMES_LISTED = 20;

  @Parameters(
      paramLabel = "NAME",
      arity = "0..*",
      description = "A name of 1 to 32 characters, or - to read one name a line.")
  List<String> names = List.of();

  @Option(names = "--if-missing", description = "Pass over names that are already taken.")
  boolean ifMissing;

  @Mixin SheetOptions sheet = new SheetOptions();

  @Option(
      names = "--column",
      paramLabel = "HEADING",
      description =
          "The sheet's column of names (default: name, first name and surname joined, or the only column).")
  @Nullable String column;

  public AddPlayerCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    sheet.refuseWithoutSheet("--column", column);
    if (names.isEmpty() != sheet.isGiven()) {
      throw new UsageException(
          names.isEmpty()
              ? "Missing NAME, or a sheet with --csv FILE."
              : "Give either names or --csv FILE, not both.");
    }
    sheet.read(session).ifPresentOrElse(this::addSheet, this::addNames);
    return Exit.DONE;
  }

  private void addNames() {
    List<String> all = new ArrayList<>();
    for (String name : names) {
      if (name.equals("-")) {
        readInto(all);
      } else {
        all.add(checked(name));
      }
    }
    addAll(all);
  }

  private void addSheet(String text) {
    NameSheet list;
    try {
      list = NameSheet.read(text, column);
      if (!ifMissing) {
        checkFree(list.entries());
      }
    } catch (RefusedException e) {
      throw new RefusedException(e.getMessage() + "\nNobody was added.");
    }
    addAll(list.entries().stream().map(NameSheet.Entry::name).toList());
    list.doubts().forEach(console::tell);
  }

  /** Finds what the club would refuse, while the line is still known. */
  private void checkFree(List<NameSheet.Entry> entries) {
    Roster roster = session.roster();
    Map<String, Integer> lines = new HashMap<>();
    for (NameSheet.Entry entry : entries) {
      Integer earlier = lines.putIfAbsent(Names.key(entry.name()), entry.line());
      if (earlier != null) {
        throw refusal(entry, "is in line " + earlier + " too. Tell the two apart, or delete one.");
      }
      if (roster.named(entry.name()).isPresent()) {
        throw refusal(entry, "is already a player. To add only the new names, use --if-missing.");
      }
    }
  }

  private static CellException refusal(NameSheet.Entry entry, String cause) {
    return new CellException(
        entry.line(), entry.column(), UserText.quote(entry.name()) + " " + cause);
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
