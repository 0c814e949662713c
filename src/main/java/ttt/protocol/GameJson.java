package ttt.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.temporal.ChronoUnit;
import java.util.List;
import ttt.ai.Mistake;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.game.DrawRule;
import ttt.game.Keywords;
import ttt.game.Notation;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.game.TicTacToe;
import ttt.game.UserText;
import ttt.match.MatchState;
import ttt.match.Stakes;

/** The game object. */
public final class GameJson {
  private GameJson() {}

  public static ObjectNode of(MatchState state) {
    TicTacToe game = state.game();
    Outcome outcome = state.outcome();
    ObjectNode json =
        Json.object()
            .put("x", state.seats().x().name())
            .put("o", state.seats().hasEmptySeat() ? null : state.seats().o().name())
            .put("size", game.rules().size())
            .put("winLength", game.rules().winLength())
            .put("position", game.board().toString());
    json.set("moves", Json.squares(game.moves()));
    json.put("toMove", outcome == null ? game.toMove().name() : null)
        .put("result", Json.result(outcome == null ? null : outcome.result()));
    json.set("line", game.winningLine().isEmpty() ? null : Json.squares(game.winningLine()));
    return json.put("id", state.id())
        .put("draw", Keywords.of(game.rules().draw()))
        .put("counts", state.stakes() == Stakes.COUNTED)
        .put("dead", outcome == null && game.isDead())
        .put("ending", outcome == null ? null : Keywords.of(outcome.ending()));
  }

  public static ObjectNode of(FinishedGame game) {
    return of(MatchState.of(game))
        .put("finishedAt", game.at().truncatedTo(ChronoUnit.SECONDS).toString());
  }

  public static ObjectNode of(FinishedGame game, List<Mistake> mistakes) {
    ObjectNode json = of(game);
    var listed = json.putArray("mistakes");
    for (Mistake mistake : mistakes) {
      listed
          .addObject()
          .put("number", mistake.number())
          .put("move", mistake.move().toString())
          .put("better", mistake.better().toString())
          .put("before", Keywords.of(mistake.before()))
          .put("after", Keywords.of(mistake.after()));
    }
    return json;
  }

  /**
   * Reads a game object back. The game is replayed and the names are made printable, since the text
   * comes from another machine.
   *
   * @throws RefusedException if it is no game
   */
  public static MatchState read(JsonNode json) {
    var rules =
        new Rules(
            json.path("size").asInt(),
            json.path("winLength").asInt(),
            Keywords.parse(DrawRule.class, text(json, "draw")));
    var game = new TicTacToe(rules);
    for (JsonNode move : json.path("moves")) {
      game = game.play(Notation.square(move.asText(), rules.size()));
    }
    Outcome outcome =
        json.hasNonNull("result")
            ? new Outcome(
                Keywords.parse(Result.class, text(json, "result")),
                Keywords.parse(Outcome.Ending.class, text(json, "ending")))
            : null;
    var seats = new Seats(Seat.parse(text(json, "x"), null), Seat.parse(text(json, "o"), null));
    return new MatchState(
        text(json, "id"),
        seats,
        game,
        json.path("counts").asBoolean() ? Stakes.COUNTED : Stakes.FRIENDLY,
        outcome);
  }

  private static String text(JsonNode json, String key) {
    return UserText.printable(json.path(key).asText(""));
  }
}
