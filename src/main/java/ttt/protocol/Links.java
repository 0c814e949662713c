package ttt.protocol;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import ttt.game.UsageException;
import ttt.game.UserText;

/**
 * The addresses that people pass to each other, and that the page and {@code ttt join} both open.
 */
public final class Links {
  public static final String GAME_PATH = "/game/";
  public static final String INVITATION_PATH = "/invite";

  private Links() {}

  public static String game(String server, String id) {
    return server + GAME_PATH + id;
  }

  /** The secret follows a {@code #}, so that it reaches no proxy's log and no link preview. */
  public static String invitation(String server, String secret) {
    return server + INVITATION_PATH + "#" + secret;
  }

  /**
   * Reads an address as people type it, perhaps without {@code http://}.
   *
   * @throws UsageException if it is none
   */
  public static URI parse(String typed) {
    String text = UserText.trim(typed);
    try {
      var address = new URI(text.contains("://") ? text : "http://" + text);
      if (address.getHost() != null
          && address.getPort() <= 0xFFFF
          && address.getScheme().matches("(?i)https?")) {
        return address;
      }
    } catch (URISyntaxException ignored) {
      // Refused below.
    }
    throw new UsageException(
        UserText.quote(text.replaceFirst("#.*", ""))
            + " is not a web address. Give one such as http://127.0.0.1:8080");
  }

  /** The scheme, host and port, as a browser writes them. */
  public static String origin(URI address) {
    String scheme = address.getScheme().toLowerCase(Locale.ROOT);
    boolean usualPort =
        address.getPort() < 0 || address.getPort() == (scheme.equals("https") ? 443 : 80);
    return scheme
        + "://"
        + address.getHost().toLowerCase(Locale.ROOT)
        + (usualPort ? "" : ":" + address.getPort());
  }

  public static boolean isLoopback(String host) {
    return host.matches("localhost|127(\\.\\d+){3}|\\[?(::1|0:0:0:0:0:0:0:1)]?");
  }
}
