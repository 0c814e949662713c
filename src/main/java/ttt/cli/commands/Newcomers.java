package ttt.cli.commands;

import java.util.Optional;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.club.roster.UnknownPlayerException;
import ttt.game.RefusedException;
import ttt.terminal.Console;

/** What happens when someone who is about to play is not in the club. */
public final class Newcomers {
  private Newcomers() {}

  /** The player, or a refusal with the command that adds them. */
  public static Player require(String name, Session session) {
    try {
      return session.roster().require(name);
    } catch (UnknownPlayerException unknown) {
      if (Seating.meantForComputer(unknown).isEmpty()) {
        // A name that could not be added is refused for that reason.
        Names.clean(name);
      }
      throw unknown.withHowToAdd();
    }
  }

  /** The player, who is added if need be; empty if the person at the terminal declines that. */
  public static Optional<Player> offerToAdd(String name, Session session) {
    try {
      return Optional.of(session.roster().require(name));
    } catch (UnknownPlayerException unknown) {
      Console console = session.console();
      Optional<UnknownPlayerException> computer = Seating.meantForComputer(unknown);
      if (computer.isPresent()) {
        console.tell(computer.get().problem());
        return Optional.empty();
      }
      var newcomer = new Player(name);
      console.tell(
          session.isInMenu()
              ? unknown.problem()
              : String.valueOf(unknown.withHowToAdd().getMessage()));
      if (!console.confirm("Add " + unknown.name() + " now?")) {
        return Optional.empty();
      }
      session.club().addIfFree(newcomer);
      return Optional.of(session.roster().require(name));
    }
  }

  /**
   * The player for a new game. A person at a terminal is offered to add them, if that is allowed.
   */
  public static Player toPlay(String name, boolean mayAsk, Session session) {
    return mayAsk && session.console().isInteractive()
        ? offerToAdd(name, session).orElseThrow(() -> new RefusedException("No game was started."))
        : require(name, session);
  }
}
