package ttt.cli.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.game.RefusedException;
import ttt.game.UserText;

@Command(
    description = "Do everything from a numbered menu.",
    footerHeading = "%nExamples:%n",
    footer = {"  ttt menu", "  printf '3\\nAlice\\n4\\n0\\n' | ttt menu"})
public final class MenuCommand extends Subcommand {
  @Option(names = "--plain", description = "Use lines of text only, as suits a screen reader.")
  boolean plain;

  public MenuCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    if (plain) {
      console.bePlain();
    }
    session.enterMenu();
    console.trackScrolling();
    List<MenuActions.Item> items = new MenuActions(session).items();
    boolean inView = false;
    while (true) {
      inView = inView || listIfRoom(items);
      try {
        String prompt = inView ? "Your choice: " : "Your choice (Enter shows the menu): ";
        String choice = UserText.fold(console.ask(prompt).orElse("0"));
        if (Set.of("0", "q", "quit", "exit").contains(choice)) {
          return Exit.DONE;
        }
        if (choice.isEmpty()) {
          if (!inView) {
            console.page(() -> lines(items).forEach(console::print));
            inView = true;
          }
        } else {
          Runnable action =
              MenuQuestions.pick(items, choice)
                  .orElseThrow(
                      () ->
                          new RefusedException(
                              UserText.quote(choice)
                                  + " is not on the menu. Type a number from 0 to "
                                  + items.size()
                                  + "."))
                  .action();
          inView = false;
          // No failure of an item ends the menu.
          Exit.codeOf(
              () -> {
                action.run();
                return Exit.DONE;
              },
              console);
        }
      } catch (RefusedException failure) {
        console.flush();
        Exit.report(failure, console);
      }
    }
  }

  /** Lists the menu, unless that would scroll the last result away. */
  private boolean listIfRoom(List<MenuActions.Item> items) {
    List<String> lines = lines(items);
    boolean hasRoom = console.hasRoomFor(lines.size());
    if (hasRoom) {
      lines.forEach(console::print);
    }
    return hasRoom;
  }

  /** The groups stand side by side on a screen, and one below another elsewhere. */
  private List<String> lines(List<MenuActions.Item> items) {
    List<List<String>> groups = new ArrayList<>();
    for (MenuActions.Group group : MenuActions.Group.values()) {
      List<String> entries = new ArrayList<>(List.of(group.heading));
      for (int i = 0; i < items.size(); i++) {
        if (items.get(i).group() == group) {
          entries.add(MenuQuestions.numbered(i + 1, items.get(i).label()));
        }
      }
      groups.add(entries);
    }
    groups.add(List.of("Leave", MenuQuestions.numbered(0, "Exit")));
    List<String> lines = new ArrayList<>(List.of("", "Tic-tac-toe"));
    lines.addAll(Columns.ofGroups(groups, console.canDraw() ? console.columns() : 0));
    return lines;
  }
}
