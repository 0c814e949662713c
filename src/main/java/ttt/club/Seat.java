package ttt.club;

import org.jspecify.annotations.Nullable;
import ttt.ai.Level;
import ttt.club.roster.Player;
import ttt.game.Mark;

/** Who plays one side. */
public sealed interface Seat {
  String name();

  /** Null for all but a {@link Member}. */
  default @Nullable String playerId() {
    return null;
  }

  /** Whether someone chooses this side's moves by hand. */
  default boolean isPerson() {
    return this instanceof Member || this instanceof Guest;
  }

  /** A player of the club, under the name that they had when they sat down. */
  record Member(String playerId, String name) implements Seat {}

  /** A person whom this club does not know. */
  record Guest(String name) implements Seat {}

  record Computer(Level level) implements Seat {
    @Override
    public String name() {
      return level.seatName();
    }
  }

  /** Another program, which a match runs. History has it as a guest. */
  record Bot(String name) implements Seat {}

  /** A seat that an online game still offers. */
  record Empty() implements Seat {
    @Override
    public String name() {
      return "";
    }
  }

  static Seat of(Player player) {
    return new Member(player.id(), player.name());
  }

  static Seat guest(Mark side) {
    return new Guest(side == Mark.X ? "Player 1" : "Player 2");
  }

  /** The seat that a file or a server has written as a name, and an id if it is a player's. */
  static Seat parse(String name, @Nullable String playerId) {
    if (playerId != null) {
      return new Member(playerId, name);
    }
    return name.isEmpty()
        ? new Empty()
        : Level.find(name).<Seat>map(Computer::new).orElseGet(() -> new Guest(name));
  }
}
