package ttt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import ttt.game.Square;

/**
 * A game on boardgame.io: its lobby API for the seats, then Socket.IO straight over a WebSocket.
 */
record PeerGame(String id, List<String> credentials, List<Wire> players) implements WireGame {
  static Pair pair(int port, String xName, String oName) {
    return size -> {
      assertThat(size).isEqualTo(3);
      PeerGame game;
      // One connection for all three requests, which is less than two players would need.
      try (var http = new Wire(port)) {
        game =
            new PeerGame(
                Wire.between(
                    http.post("/games/ttt/create", "{\"numPlayers\":2}"), "\"matchID\":\"", "\""),
                new ArrayList<>(),
                new ArrayList<>());
        for (String name : List.of(xName, oName)) {
          String seat =
              "{\"playerID\":\"" + game.credentials.size() + "\",\"playerName\":\"" + name + "\"}";
          game.credentials.add(
              Wire.between(
                  http.post("/games/ttt/" + game.id + "/join", seat),
                  "\"playerCredentials\":\"",
                  "\""));
        }
      }
      game.connect(port, 0);
      game.connect(port, 1);
      return game;
    };
  }

  private void connect(int port, int seat) throws IOException {
    Wire wire = Wire.webSocket(port, "/socket.io/?EIO=4&transport=websocket", "");
    await(wire, "\"sid\"");
    wire.send("40/ttt,");
    await(wire, "40/ttt,");
    wire.send(
        "42/ttt,[\"sync\",\"" + id + "\",\"" + seat + "\",\"" + credentials.get(seat) + "\",2]");
    await(wire, "[\"sync\"");
    players.add(wire);
  }

  @Override
  public void move(int number, Square square) throws IOException {
    int seat = (number - 1) % 2;
    String payload =
        "{\"type\":\"mark\",\"args\":["
            + square.index(3)
            + "],\"playerID\":\""
            + seat
            + "\",\"credentials\":\""
            + credentials.get(seat)
            + "\"}";
    players
        .get(seat)
        .send(
            "42/ttt,[\"update\",{\"type\":\"MAKE_MOVE\",\"payload\":"
                + payload
                + "},"
                + (number - 1)
                + ",\""
                + id
                + "\",\""
                + seat
                + "\"]");
    for (Wire player : players) {
      await(player, "\"_stateID\":" + number);
    }
  }

  private static void await(Wire wire, String sign) throws IOException {
    for (String message = wire.receive(); !message.contains(sign); message = wire.receive()) {
      if (message.equals("2")) {
        wire.send("3");
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (Wire player : players) {
      player.close();
    }
  }
}
