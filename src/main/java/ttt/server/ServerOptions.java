package ttt.server;

import org.jspecify.annotations.Nullable;

/**
 * How the server is reached, and by whom.
 *
 * @param publicUrl the origin of a proxy in front of the server
 */
public record ServerOptions(
    String host, int port, @Nullable String publicUrl, boolean inviteOnly, Limits limits) {
  public static final String LOOPBACK = "127.0.0.1";
  public static final String EVERY_ADDRESS = "0.0.0.0";
  public static final int DEFAULT_PORT = 8080;
}
