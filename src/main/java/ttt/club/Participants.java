package ttt.club;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ttt.game.Mark;

/** Picks out the games of up to two participants, each a player or the computer. */
public final class Participants {
  public static final Participants ANYONE = new Participants(List.of());

  private final List<Seat> wanted;

  private Participants(List<Seat> wanted) {
    this.wanted = wanted;
  }

  /** A seat named just {@code computer} stands for the computer at any level. */
  public static Participants of(List<Seat> seats) {
    if (seats.size() == 2) {
      var distinct = new Seats(seats.get(0), seats.get(1));
      return new Participants(List.of(distinct.x(), distinct.o()));
    }
    return new Participants(List.copyOf(seats));
  }

  public List<Seat> seats() {
    return wanted;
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
    for (Seat seat : wanted) {
      if (seat.playerId() == null) {
        mentions.add(Names.COMPUTER);
      } else {
        mentions.add(0, seat.playerId());
      }
    }
    return mentions;
  }

  private boolean matches(int index, Seat seat) {
    if (index >= wanted.size()) {
      return true;
    }
    Seat participant = wanted.get(index);
    if (participant.playerId() != null) {
      return participant.playerId().equals(seat.playerId());
    }
    return seat.isComputer()
        && (participant.name().equals(Names.COMPUTER) || participant.name().equals(seat.name()));
  }
}
