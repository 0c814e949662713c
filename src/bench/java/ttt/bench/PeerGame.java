package ttt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import ttt.game.Square;

/**
 * A game on boardgame.io: its lobby API for the seats, then Socket.IO straight over a WebSocket.
 */
record PeerGame(Ticket xTicket, Wire x, Ticket oTicket, Wire o) implements WireGame {
  /** What the lobby gives a player. */
  record Ticket(String match, int seat, String credentials) {}

  static CompletableFuture<Pair> pair(
      Supplier<CompletableFuture<Wire>> connect, String xName, String oName) {
    return CompletableFuture.completedFuture(
        size -> {
          assertThat(size).isEqualTo(3);
          return connect
              .get()
              .thenCompose(http -> tickets(http, xName, oName))
              .thenCompose(
                  tickets ->
                      enter(connect.get(), tickets.get(0))
                          .thenCombine(
                              enter(connect.get(), tickets.get(1)),
                              (x, o) -> new PeerGame(tickets.get(0), x, tickets.get(1), o)));
        });
  }

  @Override
  public CompletableFuture<?> move(int number, Square square) {
    Ticket ticket = number % 2 == 1 ? xTicket : oTicket;
    String update =
        """
        42/ttt,["update",{"type":"MAKE_MOVE","payload":{"type":"mark","args":[%d],\
        "playerID":"%d","credentials":"%s"}},%d,"%s","%2$d"]"""
            .formatted(
                square.index(3), ticket.seat(), ticket.credentials(), number - 1, ticket.match());
    (number % 2 == 1 ? x : o).send(update);
    String sign = "\"_stateID\":" + number;
    return CompletableFuture.allOf(skipTo(sign, x), skipTo(sign, o));
  }

  /** One connection makes all three requests, which is less than two players would need. */
  private static CompletableFuture<List<Ticket>> tickets(Wire http, String xName, String oName) {
    return http.post("/games/ttt/create", "{\"numPlayers\":2}")
        .thenApply(answer -> Wire.between(answer, "\"matchID\":\"", "\""))
        .thenCompose(match -> join(http, match, 0, xName))
        .thenCompose(x -> join(http, x.match(), 1, oName).thenApply(o -> List.of(x, o)))
        .whenComplete((tickets, failure) -> http.close());
  }

  private static CompletableFuture<Ticket> join(Wire http, String match, int seat, String name) {
    return http.post(
            "/games/ttt/" + match + "/join",
            "{\"playerID\":\"" + seat + "\",\"playerName\":\"" + name + "\"}")
        .thenApply(
            answer ->
                new Ticket(match, seat, Wire.between(answer, "\"playerCredentials\":\"", "\"")));
  }

  private static CompletableFuture<Wire> enter(CompletableFuture<Wire> connection, Ticket ticket) {
    String sync =
        "42/ttt,[\"sync\",\"%s\",\"%d\",\"%s\",2]"
            .formatted(ticket.match(), ticket.seat(), ticket.credentials());
    return connection
        .thenCompose(wire -> wire.upgrade("/socket.io/?EIO=4&transport=websocket", ""))
        .thenCompose(wire -> skipTo("\"sid\"", wire))
        .thenCompose(wire -> ask("40/ttt,", "40/ttt,", wire))
        .thenCompose(wire -> ask(sync, "[\"sync\"", wire));
  }

  private static CompletableFuture<Wire> ask(String message, String sign, Wire wire) {
    wire.send(message);
    return skipTo(sign, wire);
  }

  private static CompletableFuture<Wire> skipTo(String sign, Wire wire) {
    return wire.receive()
        .thenCompose(
            message ->
                message.contains(sign)
                    ? CompletableFuture.completedFuture(wire)
                    : skipTo(sign, wire));
  }
}
