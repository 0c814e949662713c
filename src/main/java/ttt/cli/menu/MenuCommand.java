package ttt.cli.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
    List<MenuActions.Item> items = new MenuActions(session).items();
    for (boolean listed = false; ; ) {
      if (!listed) {
        list(items);
      }
      listed = true;
      try {
        String choice = UserText.fold(console.ask("Your choice: ").orElse("0"));
        if (Set.of("0", "q", "quit", "exit").contains(choice)) {
          return Exit.DONE;
        }
        if (!choice.isEmpty()) {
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
          listed = false;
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

  /** Two columns on a screen, which leaves the last result in view above them. */
  private void list(List<MenuActions.Item> items) {
    List<String> entries = new ArrayList<>();
    for (MenuActions.Item item : items) {
      entries.add(String.format(Locale.ROOT, "%2d  %s", entries.size() + 1, item.label()));
    }
    entries.add(" 0  Exit");
    int rows = console.canDraw() ? (entries.size() + 1) / 2 : entries.size();
    console.print("");
    console.print("Tic-tac-toe");
    for (int row = 0; row < rows; row++) {
      console.print(
          row + rows < entries.size()
              ? String.format(Locale.ROOT, "%-36s%s", entries.get(row), entries.get(row + rows))
              : entries.get(row));
    }
  }
}
