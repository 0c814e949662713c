package ttt.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.roster.Settings;
import ttt.game.DrawRule;
import ttt.game.Mark;
import ttt.game.RefusedException;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.match.MatchState;
import ttt.match.Stakes;
import ttt.protocol.ServerMessage.Game;
import ttt.protocol.ServerMessage.Status;

class ServerMessageTest {
  private static final Game WAITING =
      Game.of(
          new MatchState(
              "g",
              new Seats(new Seat.Guest("Zoë"), new Seat.Empty()),
              new TicTacToe(new Rules(3, 3, DrawRule.FULL)),
              Stakes.COUNTED,
              null),
          Status.WAITING,
          Mark.X,
          Mark.O,
          "http://host/game/g",
          null,
          false,
          null);

  @Test
  void aGameIsTheGameObjectFollowedByTheOnlineKeys() {
    assertThat(Json.write(WAITING))
        .isEqualTo(
            """
        {"x":"Zoë","o":null,"size":3,"winLength":3,"position":"___/___/___","moves":[],\
        "toMove":null,"result":null,"line":null,"id":"g","draw":"full","counts":true,\
        "dead":false,"ending":null,"type":"game","status":"waiting","awaited":"O",\
        "link":"http://host/game/g","claimIn":null,"seat":"X","rematch":null,"away":false}""");
  }

  @Test
  void aRefusalAndANoticeStartWithTheirType() {
    assertThat(
            Json.write(
                List.of(new ServerMessage.Refusal("No.", 400), new ServerMessage.Notice("Wait."))))
        .isEqualTo(
            """
        [{"type":"error","error":"No.","status":400},{"type":"notice","notice":"Wait."}]""");
  }

  @Test
  void everyKindReadsBack() {
    for (ServerMessage message :
        List.of(
            WAITING, new ServerMessage.Refusal("No.", 400), new ServerMessage.Notice("Wait."))) {
      assertThat(ServerMessage.parse(Json.write(message))).isEqualTo(message);
    }
  }

  @Test
  void gamesReadBackInsideMe() {
    var me = new Me("Zoë", true, null, SettingsObject.of(Settings.UNSET), List.of(WAITING));
    assertThat(Json.read(Json.write(me), Me.class)).isEqualTo(me);
  }

  @Test
  void anOlderServerMayLeaveOutAway() {
    assertThat(ServerMessage.parse(Json.write(WAITING).replace(",\"away\":false", "")))
        .isEqualTo(WAITING);
  }

  @Test
  void aGameWithoutItsMovesIsRefused() {
    assertThatThrownBy(() -> ServerMessage.parse(Json.write(WAITING).replace("\"moves\":[],", "")))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("\"moves\"");
  }
}
