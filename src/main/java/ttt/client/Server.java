package ttt.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ttt.club.auth.Keyring;
import ttt.club.roster.Names;
import ttt.club.roster.Settings;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.protocol.Json;
import ttt.protocol.Links;
import ttt.protocol.Messages;

/**
 * A ttt server, and this terminal's sign-ins to it. A cookie only ever goes to the server that gave
 * it.
 */
public final class Server {
  static final Duration TIMEOUT = Duration.ofSeconds(10);
  static final int MAX_ANSWER_BYTES = 1 << 20;

  private final String origin;
  private final boolean local;
  private final Keyring keyring;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT).build();

  public Server(URI address, Keyring keyring) {
    this.origin = Links.origin(address);
    this.local = Links.isLoopback(address.getHost());
    this.keyring = keyring;
  }

  private record Answer(JsonNode body, Optional<String> cookie) {}

  public String origin() {
    return origin;
  }

  /** Uses an invitation, and returns the name that it signed in. */
  public String redeem(String invitation) {
    keyring.checkWritable();
    Answer answer = call("/api/sign-in", Json.object().put("invitation", invitation), null);
    keep(answer);
    return name(answer);
  }

  /** The cookie for a name: the one kept, if it still holds, or else that of a new player. */
  public String signIn(String name) {
    for (String cookie : keyring.cookies(keyringName(origin), name)) {
      if (Names.key(name(call("/api/me", null, cookie))).equals(Names.key(name))) {
        return cookie;
      }
    }
    keyring.checkWritable();
    return keep(call("/api/names", Json.object().put("name", name), null));
  }

  /**
   * Refuses a game that is not there, or has no seat for this name, before the name is taken for
   * it.
   */
  public void checkGame(String id, @Nullable String name) {
    JsonNode game = call("/api/games/" + id, null, null).body();
    if (name != null
        && game.hasNonNull("o")
        && Stream.of("x", "o")
            .noneMatch(side -> Names.key(game.path(side).asText()).equals(Names.key(name)))) {
      throw new RefusedException("This game has no free seat. Leave the name out to watch it.");
    }
  }

  /** Refuses a board that the server does not allow, before a name is taken for it. */
  public void checkBoard(@Nullable Integer size, @Nullable Integer winLength) {
    JsonNode settings = call("/api/me", null, null).body().path("settings");
    new Settings(
            Messages.number(settings, "size"),
            Messages.number(settings, "maxSize"),
            Messages.number(settings, "winLength"),
            null)
        .rules(size, winLength, null);
  }

  CompletableFuture<WebSocket> connect(@Nullable String cookie, WebSocket.Listener listener) {
    WebSocket.Builder socket = http.newWebSocketBuilder().connectTimeout(TIMEOUT);
    return (cookie == null ? socket : socket.header("Cookie", cookie))
        .buildAsync(URI.create(origin.replaceFirst("^http", "ws") + "/api/socket"), listener);
  }

  private String keep(Answer answer) {
    String cookie = answer.cookie().orElseThrow(this::notTtt);
    keyring.keep(keyringName(origin), name(answer), cookie);
    // A server on this machine hands out links with its outside address, which must then work here
    // too.
    if (local && answer.body().hasNonNull("address")) {
      keyring.keep(
          Links.origin(Links.parse(answer.body().path("address").asText())), name(answer), cookie);
    }
    return cookie;
  }

  private static String keyringName(String origin) {
    return origin.replaceFirst("//localhost(?=:|$)", "//127.0.0.1");
  }

  private static String name(Answer answer) {
    return UserText.printable(answer.body().path("name").asText(""));
  }

  private Answer call(String path, @Nullable JsonNode body, @Nullable String cookie) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(origin + path)).timeout(TIMEOUT);
    if (body != null) {
      request
          .header("Content-Type", "application/json")
          .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
    }
    if (cookie != null) {
      request.header("Cookie", cookie);
    }
    try {
      HttpResponse<InputStream> response =
          http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofInputStream()).join();
      JsonNode answer = parse(response.body());
      if (response.statusCode() != 200) {
        throw answer.has("error") ? ServerException.of(answer) : notTtt();
      }
      return new Answer(
          answer,
          response.headers().allValues("Set-Cookie").stream()
              .filter(header -> header.startsWith("ttt-"))
              .map(header -> header.split(";", 2)[0])
              .findFirst());
    } catch (IOException | CompletionException e) {
      throw ServerException.unreachable(origin, e);
    }
  }

  private JsonNode parse(InputStream body) throws IOException {
    try (body) {
      return Messages.parse(new String(body.readNBytes(MAX_ANSWER_BYTES), UTF_8));
    } catch (RefusedException e) {
      throw notTtt();
    }
  }

  ServerException notTtt() {
    return new ServerException(
        origin + " does not answer as a ttt server does. Check the address.", null);
  }
}
