package ttt.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.protocol.GameObject;
import ttt.protocol.Json;
import ttt.protocol.Links;
import ttt.protocol.Me;
import ttt.protocol.ServerMessage;
import ttt.protocol.SettingsObject;
import ttt.protocol.SignInCode;
import ttt.server.ServerContext;
import ttt.server.StatusException;
import ttt.server.rooms.Room;
import ttt.server.rooms.Rooms;

/** {@code /api}: signing in, and reading the club. Nothing here can reset, remove or configure. */
public final class HttpApi {
  static final String CONTENT_TYPE = "application/json; charset=utf-8";

  private static final int GAMES_LISTED = 20;

  private final ServerContext server;
  private final Rooms rooms;
  private final Authenticator authenticator;
  private final Throttle throttle;
  private final Quota posts;
  private final boolean inviteOnly;

  public HttpApi(
      ServerContext server,
      Rooms rooms,
      Authenticator authenticator,
      Throttle throttle,
      boolean inviteOnly) {
    this.server = server;
    this.rooms = rooms;
    this.authenticator = authenticator;
    this.throttle = throttle;
    this.posts = new Quota(server.limits());
    this.inviteOnly = inviteOnly;
  }

  public void addTo(RoutesConfig routes) {
    routes.get("/api/me", answer(this::greet));
    routes.post("/api/names", answerPost(request -> me(Optional.of(register(request)))));
    routes.post("/api/sign-in", answerPost(this::signIn));
    routes.post("/api/invitation", answerPost(this::invitee));
    routes.post("/api/sign-in-code", answerPost(this::newCode));
    routes.post("/api/sign-out", answerPost(this::signOut));
    var rankings = new RankingApi(server);
    routes.get("/api/leaderboard", answer(rankings::leaderboard));
    routes.get("/api/stats", answer(rankings::statistics));
    routes.get("/api/history", answer(rankings::games));
    routes.get(
        "/api/lobby",
        answer(request -> list(rooms.onOffer().limit(GAMES_LISTED), playerId(request))));
    routes.get(
        "/api/games/{id}",
        answer(request -> rooms.find(request.pathParam("id")).view().toMessage(playerId(request))));
    routes.get("/api/games/{id}/review", answer(this::review));
    routes.get("/api/games/{id}/qr.svg", this::sendQrCode);
  }

  private static Handler answer(Function<Context, Object> handler) {
    return request -> send(request, handler.apply(request));
  }

  /** Answers on a thread of its own, so that a slow sender holds none that games or pages need. */
  private Handler answerPost(Function<Context, Object> handler) {
    return request ->
        request.async(
            () -> {
              String address = Caller.of(request).address();
              posts.acquire(address);
              try {
                send(request, handler.apply(request));
              } finally {
                posts.release(address);
              }
            });
  }

  private Me greet(Context request) {
    Optional<Player> player = authenticator.player(Caller.of(request));
    player.ifPresent(known -> authenticator.renew(request));
    return me(player);
  }

  private Me signIn(Context request) {
    String secret = body(request, SignInCode.Entry.class).secret();
    return me(Optional.of(authenticator.redeem(secret, request)));
  }

  private SignInCode newCode(Context request) {
    String code = authenticator.newCode(Caller.of(request));
    String address = server.site().shareable().orElse(server.site().address());
    return new SignInCode(code, Links.invitation(address, code));
  }

  private Me signOut(Context request) {
    authenticator.signOut(request);
    return me(Optional.empty());
  }

  private Me.Invitee invitee(Context request) {
    return new Me.Invitee(
        authenticator.invitee(body(request, SignInCode.Entry.class).secret()).name());
  }

  /** The client asks again while the answer is 202, so that no request waits for a search. */
  private Object review(Context request) {
    Optional<GameObject> reviewed =
        rooms.find(request.pathParam("id")).review(Caller.of(request).address());
    if (reviewed.isEmpty()) {
      request.status(HttpStatus.ACCEPTED);
      return new ServerMessage.Notice("The review is being worked out. Ask again in a moment.");
    }
    return reviewed.get();
  }

  private static void send(Context request, Object answer) {
    request.contentType(CONTENT_TYPE).result((Json.write(answer) + "\n").getBytes(UTF_8));
  }

  private Player register(Context request) {
    Me.NewName wanted = body(request, Me.NewName.class);
    String name = Names.clean(wanted.name());
    if (inviteOnly) {
      throw new StatusException(
          HttpStatus.FORBIDDEN,
          "This club is by invitation. Ask the host for a link.",
          "The host makes one with: ttt invite");
    }
    throttle.newName(Caller.of(request).address());
    return authenticator.register(name, wanted.key(), request);
  }

  private Me me(Optional<Player> player) {
    return new Me(
        player.map(Player::name).orElse(null),
        inviteOnly,
        server.site().shareable().orElse(null),
        SettingsObject.of(server.club().roster().settings()),
        list(player.stream().flatMap(rooms::of), player.map(Player::id).orElse(null)));
  }

  private void sendQrCode(Context request) {
    String link = rooms.find(request.pathParam("id")).view().link();
    if (link == null) {
      throw new StatusException(HttpStatus.NOT_FOUND, "This game has no link to share.");
    }
    request.contentType("image/svg+xml").result(QrCode.svg(link));
  }

  private @Nullable String playerId(Context request) {
    return authenticator.player(Caller.of(request)).map(Player::id).orElse(null);
  }

  private static List<ServerMessage.Game> list(Stream<Room> games, @Nullable String playerId) {
    return games.map(room -> room.view().toMessage(playerId)).toList();
  }

  private static <T> T body(Context request, Class<T> type) {
    return Json.read(new String(request.bodyAsBytes(), UTF_8), type);
  }
}
