package ttt.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import ttt.acceptance.Guest;

/** Gives each test a server of its own, and ways to speak plain HTTP to it. */
abstract class ServerFixture {
  static final String UPGRADE =
      "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

  @TempDir Path folder;
  LocalServer server;

  void start(boolean inviteOnly, Map<Limit, Integer> limits) {
    server = new LocalServer(folder, inviteOnly, limits);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  void start() {
    start(false, Map.of());
  }

  void start(Limit limit, int value) {
    start(false, Map.of(limit, value));
  }

  static String nameOf(Guest guest) {
    return guest.getJson("/api/me").path("name").asText("");
  }

  static String secretOf(Guest guest) {
    return guest.cookie().split("=", 2)[1];
  }

  int statusOf(String request) throws IOException {
    try (Socket socket = rawRequest(request)) {
      return Integer.parseInt(
          new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }
  }

  Socket rawRequest(String text) throws IOException {
    var socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort());
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }
}
