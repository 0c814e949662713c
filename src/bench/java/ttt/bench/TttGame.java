package ttt.bench;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import ttt.game.Square;

/** A game on {@code ttt serve}. */
record TttGame(Wire x, Wire o) implements WireGame {
  static CompletableFuture<Pair> pair(
      Supplier<CompletableFuture<Wire>> connect, String xName, String oName) {
    return signUp(connect.get(), xName)
        .thenCombine(
            signUp(connect.get(), oName),
            (xCookie, oCookie) ->
                size ->
                    socket(connect.get(), xCookie)
                        .thenCombine(socket(connect.get(), oCookie), TttGame::new)
                        .thenCompose(game -> game.begin(size)));
  }

  @Override
  public CompletableFuture<?> move(int number, Square square) {
    (number % 2 == 1 ? x : o)
        .send("{\"type\":\"move\",\"number\":" + number + ",\"square\":\"" + square + "\"}");
    return bothSee('"' + square.toString() + "\"],\"toMove\"");
  }

  private static CompletableFuture<String> signUp(CompletableFuture<Wire> connection, String name) {
    return connection.thenCompose(
        http ->
            http.post("/api/names", "{\"name\":\"" + name + "\"}")
                .thenApply(
                    answer -> {
                      http.close();
                      return Wire.between(answer, "Set-Cookie: ", ";");
                    }));
  }

  private static CompletableFuture<Wire> socket(CompletableFuture<Wire> connection, String cookie) {
    return connection.thenCompose(wire -> wire.upgrade("/api/socket", cookie));
  }

  private CompletableFuture<WireGame> begin(int size) {
    x.send("{\"type\":\"open\",\"size\":" + size + "}");
    return x.receive()
        .thenCompose(
            opened -> {
              o.send(
                  "{\"type\":\"join\",\"game\":\""
                      + Wire.between(opened, "\"id\":\"", "\"")
                      + "\"}");
              return bothSee("\"status\":\"playing\"");
            });
  }

  private CompletableFuture<WireGame> bothSee(String sign) {
    return x.expect(sign).thenCombine(o.expect(sign), (first, second) -> this);
  }
}
