package ttt.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.jspecify.annotations.Nullable;

/** What a client sends on a socket. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = ClientMessage.Open.class, name = "open"),
  @JsonSubTypes.Type(value = ClientMessage.Join.class, name = "join"),
  @JsonSubTypes.Type(value = ClientMessage.Watch.class, name = "watch"),
  @JsonSubTypes.Type(value = ClientMessage.Move.class, name = "move"),
  @JsonSubTypes.Type(value = ClientMessage.Resign.class, name = "resign"),
  @JsonSubTypes.Type(value = ClientMessage.Cancel.class, name = "cancel"),
  @JsonSubTypes.Type(value = ClientMessage.Draw.class, name = "draw"),
  @JsonSubTypes.Type(value = ClientMessage.Claim.class, name = "claim"),
  @JsonSubTypes.Type(value = ClientMessage.Rematch.class, name = "rematch"),
  @JsonSubTypes.Type(value = ClientMessage.Decline.class, name = "decline")
})
public sealed interface ClientMessage {
  /** The message in a text, or a refusal that says what is wrong with it. */
  static ClientMessage parse(String text) {
    return Json.read(text, ClientMessage.class);
  }

  /**
   * Opens a game. The club's settings stand in for what is null.
   *
   * @param opponent {@code friend}, which null also means, {@code anyone} or a computer's level
   * @param side {@code X}, which null also means, {@code O} or {@code random}
   */
  record Open(
      @Nullable Integer size,
      @Nullable Integer winLength,
      @Nullable String opponent,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String side)
      implements ClientMessage {}

  /** Takes a game's free seat, or returns to one's own. */
  record Join(String game) implements ClientMessage {}

  /** Follows a game without taking a seat. */
  record Watch(String game) implements ClientMessage {}

  /** Moves are numbered from 1, so that one can be repeated safely. */
  record Move(int number, String square) implements ClientMessage {}

  record Resign() implements ClientMessage {}

  /** Calls off a game in which a side has yet to move. */
  record Cancel() implements ClientMessage {}

  /** Ends a dead game. */
  record Draw() implements ClientMessage {}

  /** Ends a game whose {@code claimIn} is 0. */
  record Claim() implements ClientMessage {}

  /** Proposes or accepts a rematch. */
  record Rematch() implements ClientMessage {}

  /** Turns down the rematch that the opponent offers. */
  record Decline() implements ClientMessage {}
}
