package ttt.cli.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import ttt.ai.Level;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.Participants;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.club.roster.Suggestions;
import ttt.club.roster.UnknownPlayerException;
import ttt.game.Keywords;
import ttt.game.Mark;
import ttt.game.UsageException;

/** Turns the names on a command line into seats. */
public final class Seating {
  private Seating() {}

  /** No name seats two guests. With one name the computer is O, against that player or a guest. */
  public static Seats seats(List<String> names, Function<String, Player> players) {
    checkAtMostTwo(names);
    List<Seat> named = new ArrayList<>();
    for (String name : names) {
      named.add(seat(name, players));
    }
    if (named.isEmpty()) {
      return new Seats(Seat.guest(Mark.X), Seat.guest(Mark.O));
    }
    Seat first = named.get(0);
    if (named.size() == 1) {
      return first instanceof Seat.Computer
          ? new Seats(Seat.guest(Mark.X), first)
          : new Seats(first, computer(Level.HARD));
    }
    return new Seats(first, named.get(1));
  }

  public static Seat seat(String name, Function<String, Player> players) {
    return Names.isComputer(name) ? computer(Level.named(name)) : player(name, players);
  }

  /** For looking games up, where plain {@code computer} stands for every level. */
  public static Participants participants(List<String> names, Roster roster) {
    checkAtMostTwo(names);
    return Participants.of(names.stream().map(name -> participant(name, roster)).toList());
  }

  /** The refusal that offers a computer, if the unknown name was meant for one. */
  public static Optional<UnknownPlayerException> meantForComputer(UnknownPlayerException unknown) {
    String letters = Names.letters(unknown.name());
    for (Level level : Level.values()) {
      if (letters.equals(Keywords.of(level))
          || Suggestions.isTypo(letters, Names.letters(level.seatName()))) {
        return Optional.of(unknown.suggesting(level.seatName()));
      }
    }
    return Suggestions.isTypo(letters, Names.COMPUTER)
        ? Optional.of(unknown.suggesting(Names.COMPUTER))
        : Optional.empty();
  }

  private static Seat player(String name, Function<String, Player> players) {
    try {
      return Seat.of(players.apply(name));
    } catch (UnknownPlayerException unknown) {
      throw meantForComputer(unknown).orElse(unknown);
    }
  }

  /** An arity in picocli limits each run of names, not their sum. */
  private static void checkAtMostTwo(List<String> names) {
    if (names.size() > 2) {
      throw new UsageException("Name at most two players. Put a name that has spaces in quotes.");
    }
  }

  private static Participants.Participant participant(String name, Roster roster) {
    if (Names.isComputer(name) && Names.key(name).equals(Names.COMPUTER)) {
      return Participants.Participant.ANY_COMPUTER;
    }
    return new Participants.Participant(seat(name, roster::require));
  }

  private static Seat computer(Level level) {
    return new Seat.Computer(level);
  }
}
