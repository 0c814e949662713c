package ttt.bench;

import java.io.IOException;
import java.util.List;
import ttt.game.Square;

/** A game on {@code ttt serve}. */
record TttGame(Wire x, Wire o) implements WireGame {
  static Pair pair(int port, String xName, String oName) throws IOException {
    String xCookie = signUp(port, xName);
    String oCookie = signUp(port, oName);
    return size -> {
      var game =
          new TttGame(
              Wire.webSocket(port, "/api/socket", xCookie),
              Wire.webSocket(port, "/api/socket", oCookie));
      game.x.send("{\"type\":\"open\",\"size\":" + size + "}");
      game.o.send(
          "{\"type\":\"join\",\"game\":\""
              + Wire.between(game.x.receive(), "\"id\":\"", "\"")
              + "\"}");
      game.awaitBoth("\"status\":\"playing\"");
      return game;
    };
  }

  private static String signUp(int port, String name) throws IOException {
    try (var http = new Wire(port)) {
      http.post("/api/names", "{\"name\":\"" + name + "\"}");
      return http.cookie();
    }
  }

  @Override
  public void move(int number, Square square) throws IOException {
    (number % 2 == 1 ? x : o)
        .send("{\"type\":\"move\",\"number\":" + number + ",\"square\":\"" + square + "\"}");
    awaitBoth('"' + square.toString() + "\"],\"toMove\"");
  }

  private void awaitBoth(String sign) throws IOException {
    for (Wire player : List.of(x, o)) {
      String message = player.receive();
      if (!message.contains(sign)) {
        throw new IOException("Expected " + sign + " in " + message);
      }
    }
  }

  @Override
  public void close() throws IOException {
    x.close();
    o.close();
  }
}
