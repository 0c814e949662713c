package ttt.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who a visitor is, and what the club offers them.
 *
 * @param name null unless they are signed in
 * @param address where other devices reach the server, if they can
 * @param games their open games
 */
public record Me(
    @Nullable String name,
    boolean inviteOnly,
    @Nullable String address,
    SettingsObject settings,
    List<ServerMessage.Game> games) {
  /**
   * The body of {@code POST /api/names}.
   *
   * @param key a random secret, with which the request can be repeated if its answer is lost
   */
  public record NewName(String name, @Nullable String key) {}

  /** The answer to {@code POST /api/invitation}. */
  public record Invitee(String name) {}

  /** The body of {@code POST /api/sign-in}. */
  public record Invitation(String invitation) {}

  /** What {@code ttt join --json} prints once it has used an invitation. */
  public record SignedIn(String name, String server) {}
}
