package ttt.server.rooms;

import org.jspecify.annotations.Nullable;

/** Someone who is shown a game. Sending must never block. */
public interface Viewer {
  /** Null for a visitor who is not signed in. */
  @Nullable String playerId();

  /** Where they connect from, which is what the server's limits go by. */
  String address();

  boolean isConnected();

  void send(String message);
}
