package ttt.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;
import ttt.game.Keywords;
import ttt.game.Mark;
import ttt.match.MatchState;

/** What the server sends on a socket. Games and refusals look the same over HTTP. */
@JsonTypeInfo(
    use = JsonTypeInfo.Id.NAME,
    include = JsonTypeInfo.As.EXISTING_PROPERTY,
    property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = ServerMessage.Game.class, name = "game"),
  @JsonSubTypes.Type(value = ServerMessage.Notice.class, name = "notice"),
  @JsonSubTypes.Type(value = ServerMessage.Refusal.class, name = "error")
})
@JsonPropertyOrder({"game", "type"})
public sealed interface ServerMessage {
  @JsonProperty
  String type();

  static ServerMessage parse(String text) {
    return Json.read(text, ServerMessage.class);
  }

  /** How far an online game has come. */
  enum Status {
    WAITING,
    PLAYING,
    OVER,
    CANCELLED;

    @JsonValue
    String keyword() {
      return Keywords.of(this);
    }
  }

  /**
   * An online game as one visitor sees it.
   *
   * @param awaited the side that has yet to sit down
   * @param claimIn the seconds until the player to move can be claimed against
   * @param seat the visitor's side
   * @param rematch the id of a game that the opponent offers the visitor
   * @param away whether the player to move is absent
   */
  record Game(
      @JsonUnwrapped GameObject game,
      Status status,
      @Nullable Mark awaited,
      @Nullable String link,
      @Nullable Long claimIn,
      @Nullable Mark seat,
      @Nullable String rematch,
      boolean away)
      implements ServerMessage {
    public static Game of(
        MatchState state,
        Status status,
        @Nullable Mark seat,
        @Nullable Mark awaited,
        @Nullable String link,
        @Nullable Long claimIn,
        boolean away,
        @Nullable String rematch) {
      GameObject game = new GameObject.Builder(state).playing(status == Status.PLAYING).build();
      return new Game(game, status, awaited, link, claimIn, seat, rematch, away);
    }

    @Override
    public String type() {
      return "game";
    }
  }

  /** Something that the players should know, which needs no answer. */
  record Notice(String notice) implements ServerMessage {
    @Override
    public String type() {
      return "notice";
    }
  }

  /** Why a request was not carried out, with the HTTP status for it. */
  record Refusal(String error, int status) implements ServerMessage {
    @Override
    public String type() {
      return "error";
    }
  }
}
