package ttt.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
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
   * @param details null from a server of release 1.1.0
   */
  record Game(
      @JsonUnwrapped GameObject game,
      Status status,
      @Nullable Mark awaited,
      @Nullable String link,
      @Nullable Long claimIn,
      @Nullable Mark seat,
      @Nullable String rematch,
      boolean away,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Details details)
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
      return new Game(game, status, awaited, link, claimIn, seat, rematch, away, null);
    }

    public Game with(Details more) {
      return new Game(game, status, awaited, link, claimIn, seat, rematch, away, more);
    }

    @Override
    public String type() {
      return "game";
    }
  }

  /**
   * What lists and watchers need to know of a game.
   *
   * @param idle the seconds since the last move, or since the game was opened
   * @param listed whether the lobby offers its free seat
   * @param side while a seat is free, what the player who opened the game will play
   * @param next the id of the rematch, once it has begun
   */
  record Details(long idle, boolean listed, @Nullable String side, @Nullable String next) {}

  /** Something that the players should know, which needs no answer. */
  record Notice(String notice) implements ServerMessage {
    @Override
    public String type() {
      return "notice";
    }
  }

  /**
   * Why a request was not carried out, with the HTTP status for it.
   *
   * @param plain the error without its advice for the host, if it has any
   */
  record Refusal(
      String error, int status, @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String plain)
      implements ServerMessage {
    public Refusal(String error, int status) {
      this(error, status, null);
    }

    @Override
    public String type() {
      return "error";
    }
  }
}
