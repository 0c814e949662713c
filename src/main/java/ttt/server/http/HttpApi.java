package ttt.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ttt.club.history.History;
import ttt.club.ranking.Leaderboard;
import ttt.club.roster.Names;
import ttt.club.roster.Player;
import ttt.club.roster.Roster;
import ttt.game.RefusedException;
import ttt.game.UsageException;
import ttt.protocol.ClubJson;
import ttt.protocol.GameJson;
import ttt.protocol.Json;
import ttt.protocol.Messages;
import ttt.server.StatusException;
import ttt.server.rooms.House;
import ttt.server.rooms.Room;
import ttt.server.rooms.Rooms;

/** {@code /api}: signing in, and reading the club. Nothing here can reset, remove or configure. */
public final class HttpApi {
  public static final String CONTENT_TYPE = "application/json; charset=utf-8";

  private static final int GAMES_LISTED = 20;
  private static final int MAX_RANKS = 1_000;

  private final House house;
  private final Rooms rooms;
  private final Doorman doorman;
  private final Throttle throttle;
  private final boolean inviteOnly;
  private volatile Ranking ranking = new Ranking(Roster.EMPTY, List.of());

  public HttpApi(House house, Rooms rooms, Doorman doorman, Throttle throttle, boolean inviteOnly) {
    this.house = house;
    this.rooms = rooms;
    this.doorman = doorman;
    this.throttle = throttle;
    this.inviteOnly = inviteOnly;
  }

  /**
   * Every open page asks for the ranking again and again, so it is kept until the roster changes.
   */
  private record Ranking(Roster of, List<Player> leaders) {}

  public void addTo(RoutesConfig routes) {
    routes.get("/api/me", answer(this::greet));
    routes.post("/api/names", answer(request -> me(Optional.of(register(request)))));
    routes.post("/api/sign-in", answer(this::signIn));
    routes.post("/api/sign-out", answer(this::signOut));
    routes.get("/api/leaderboard", answer(this::leaderboard));
    routes.get("/api/history", answer(request -> recentGames()));
    routes.get(
        "/api/lobby",
        answer(request -> list(rooms.onOffer().limit(GAMES_LISTED), playerId(request))));
    routes.get(
        "/api/games/{id}",
        answer(request -> rooms.find(request.pathParam("id")).view().toJson(playerId(request))));
    routes.get("/api/games/{id}/qr.svg", this::sendQrCode);
  }

  private static Handler answer(Function<Context, JsonNode> json) {
    return request -> send(request, json.apply(request));
  }

  private JsonNode greet(Context request) {
    Optional<Player> player = doorman.player(Arrival.of(request));
    player.ifPresent(known -> doorman.renew(request));
    return me(player);
  }

  private JsonNode signIn(Context request) {
    return me(Optional.of(doorman.redeem(Messages.text(body(request), "invitation"), request)));
  }

  private JsonNode signOut(Context request) {
    doorman.signOut(request);
    return me(Optional.empty());
  }

  private JsonNode leaderboard(Context request) {
    ArrayNode rows = Json.array();
    ClubJson.leaderboard(leaders(top(request)), rows::add);
    return rows;
  }

  private JsonNode recentGames() {
    return Json.array()
        .addAll(
            new History(house.services().repository())
                .latest(GAMES_LISTED).stream().map(GameJson::of).toList());
  }

  public static void send(Context request, JsonNode json) {
    request.contentType(CONTENT_TYPE).result((json + "\n").getBytes(UTF_8));
  }

  private Player register(Context request) {
    String name = Names.clean(Messages.text(body(request), "name"));
    if (inviteOnly) {
      throw new StatusException(
          HttpStatus.FORBIDDEN,
          "This club is by invitation. Ask the host for a link from: ttt invite");
    }
    throttle.newName(Arrival.of(request).address());
    return doorman.register(name, request);
  }

  private ObjectNode me(Optional<Player> player) {
    ObjectNode json =
        Json.object()
            .put("name", player.map(Player::name).orElse(null))
            .put("inviteOnly", inviteOnly)
            .put("address", house.site().shareable().orElse(null));
    json.set("settings", ClubJson.settings(house.club().roster().settings()));
    return json.set(
        "games", list(player.stream().flatMap(rooms::of), player.map(Player::id).orElse(null)));
  }

  private List<Player> leaders(int top) {
    Roster roster = house.club().refresh();
    Ranking known = ranking;
    if (known.of() != roster || known.leaders().size() < Math.min(top, roster.players().size())) {
      known = new Ranking(roster, Leaderboard.top(top, 0, roster.players()));
      ranking = known;
    }
    return known.leaders().subList(0, Math.min(top, known.leaders().size()));
  }

  private static int top(Context request) {
    String top =
        requireNonNullElse(request.queryParam("top"), String.valueOf(Leaderboard.DEFAULT_LENGTH));
    if (!top.matches("\\d{1,9}")) {
      throw new RefusedException("top must be a whole number.");
    }
    return UsageException.checkRange("top", Integer.parseInt(top), 1, MAX_RANKS);
  }

  private void sendQrCode(Context request) {
    String link = rooms.find(request.pathParam("id")).view().link();
    if (link == null) {
      throw new StatusException(HttpStatus.NOT_FOUND, "This game has no link to share.");
    }
    request.contentType("image/svg+xml").result(QrCode.svg(link));
  }

  private @Nullable String playerId(Context request) {
    return doorman.player(Arrival.of(request)).map(Player::id).orElse(null);
  }

  private static ArrayNode list(Stream<Room> games, @Nullable String playerId) {
    return Json.array().addAll(games.map(room -> room.view().toJson(playerId)).toList());
  }

  private static JsonNode body(Context request) {
    return Messages.parse(Dispatcher.bodyOf(request));
  }
}
