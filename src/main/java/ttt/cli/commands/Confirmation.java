package ttt.cli.commands;

import picocli.CommandLine.Option;
import ttt.club.ClubRepository;
import ttt.game.RefusedException;
import ttt.platform.Platform;

/** The {@code --yes} option of a command that takes something away. */
public final class Confirmation {
  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask first.")
  boolean yes;

  /** Returns only if the person agrees. */
  public void require(String question, Session session) {
    if (!yes && !session.canAsk()) {
      throw new RefusedException(question + " Add --yes to confirm.");
    }
    if (!yes && !session.console().confirm(question)) {
      throw new RefusedException("Nothing was changed.");
    }
  }

  public static String howToRestore(ClubRepository.Backup backup) {
    return "A copy was kept. To restore it: "
        + (Platform.isWindows() ? "copy " : "cp ")
        + Platform.CURRENT.shellWord(backup.copy().toString())
        + " "
        + Platform.CURRENT.shellWord(backup.original().toString());
  }
}
