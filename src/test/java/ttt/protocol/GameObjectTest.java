package ttt.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.game.DrawRule;
import ttt.game.Notation;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.match.MatchState;
import ttt.match.Stakes;

class GameObjectTest {
  private static final MatchState START =
      new MatchState(
          "g",
          new Seats(new Seat.Guest("Zoë"), new Seat.Guest("Bob")),
          new TicTacToe(new Rules(3, 3, DrawRule.FULL)),
          Stakes.COUNTED,
          null);

  @Property(tries = 200, seed = "1")
  void everyGameReadsBack(@ForAll List<@IntRange(max = 8) Integer> squares) {
    MatchState state = START;
    for (int index : new LinkedHashSet<>(squares)) {
      if (!state.isOver()) {
        state = state.play(Notation.square("" + "abc".charAt(index % 3) + (index / 3 + 1), 3));
      }
    }
    MatchState read = Json.read(Json.write(GameObject.of(state)), GameObject.class).toState();
    assertThat(read.game().moves()).isEqualTo(state.game().moves());
    assertThat(read.outcome()).isEqualTo(state.outcome());
    assertThat(read.seats()).isEqualTo(state.seats());
  }

  @Test
  void optionalKeysAreWrittenOnlyWhenSet() {
    assertThat(Json.write(GameObject.of(START))).endsWith("\"ending\":null}");
    assertThat(Json.write(new GameObject.Builder(START).error("No.").build()))
        .endsWith("\"ending\":null,\"error\":\"No.\"}");
  }

  @Test
  void aNameFromTheNetworkCannotControlTheTerminal() {
    String json = Json.write(GameObject.of(START)).replace("Bob", "\\u001b[2J");
    assertThat(Json.read(json, GameObject.class).toState().seats().o().name())
        .doesNotContain("\033");
  }
}
