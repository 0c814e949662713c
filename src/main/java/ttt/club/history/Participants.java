package ttt.club.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.roster.Names;
import ttt.game.Mark;

/** Picks out the games of up to two participants, each a player or the computer. */
public final class Participants {
  public static final Participants ANYONE = new Participants(List.of());

  private final List<Participant> wanted;

  /**
   * Someone whose games are wanted.
   *
   * @param seat null for the computer at any level
   */
  public record Participant(@Nullable Seat seat) {
    public static final Participant ANY_COMPUTER = new Participant(null);

    public String name() {
      return seat == null ? Names.COMPUTER : seat.name();
    }

    boolean has(Seat other) {
      if (seat instanceof Seat.Member member) {
        return member.playerId().equals(other.playerId());
      }
      return other instanceof Seat.Computer && (seat == null || seat.name().equals(other.name()));
    }
  }

  private Participants(List<Participant> wanted) {
    this.wanted = wanted;
  }

  public static Participants of(List<Participant> wanted) {
    if (wanted.size() == 2
        && wanted.get(0).seat() instanceof Seat.Member x
        && wanted.get(1).seat() instanceof Seat.Member o) {
      Seats.checkDifferent(x, o);
    }
    return new Participants(List.copyOf(wanted));
  }

  public String name(int index) {
    return wanted.get(index).name();
  }

  /** The side that the first participant had, if all took part in a game with these seats. */
  Optional<Mark> sideOfFirst(Seats seats) {
    for (Mark side : Mark.values()) {
      if (matches(0, seats.of(side)) && matches(1, seats.of(side.opponent()))) {
        return Optional.of(side);
      }
    }
    return Optional.empty();
  }

  /** What each of their games mentions, with the ids first, since those are rarer. */
  List<String> mentions() {
    List<String> mentions = new ArrayList<>();
    for (Participant participant : wanted) {
      if (participant.seat() instanceof Seat.Member member) {
        mentions.add(0, member.playerId());
      } else {
        mentions.add(Names.COMPUTER);
      }
    }
    return mentions;
  }

  private boolean matches(int index, Seat seat) {
    return index >= wanted.size() || wanted.get(index).has(seat);
  }
}
