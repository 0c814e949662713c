package ttt.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ttt.club.auth.Keyring;
import ttt.club.roster.Names;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.match.Background;
import ttt.protocol.GameObject;
import ttt.protocol.Json;
import ttt.protocol.Links;
import ttt.protocol.Me;
import ttt.protocol.ServerMessage;

/**
 * A ttt server, and this terminal's sign-ins to it. A cookie only ever goes to the server that gave
 * it.
 */
public final class ApiClient {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  static final int MAX_ANSWER_BYTES = 1 << 20;

  private final String origin;
  private final boolean local;
  private final Keyring keyring;
  private final Duration timeout;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public ApiClient(URI address, Keyring keyring) {
    this(address, keyring, TIMEOUT);
  }

  ApiClient(URI address, Keyring keyring, Duration timeout) {
    this.origin = Links.origin(address);
    this.local = Links.isLoopback(address.getHost());
    this.keyring = keyring;
    this.timeout = timeout;
  }

  private record Answer<T>(T body, Optional<String> cookie) {}

  public String origin() {
    return origin;
  }

  /** Uses an invitation, and returns the name that it signed in. */
  public String redeem(String invitation) {
    keyring.checkWritable();
    Answer<Me> answer = call("/api/sign-in", new Me.Invitation(invitation), null, Me.class);
    keep(answer);
    return name(answer.body());
  }

  /** The cookie for a name: the one kept, if it still holds, or else that of a new player. */
  public String signIn(String name) {
    for (String cookie : keyring.cookies(keyringName(origin), name)) {
      if (Names.key(name(me(cookie))).equals(Names.key(name))) {
        return cookie;
      }
    }
    keyring.checkWritable();
    return keep(call("/api/names", new Me.NewName(name, null), null, Me.class));
  }

  /**
   * Refuses a game that is not there, or has no seat for this name, before the name is taken for
   * it.
   */
  public void checkGame(String id, @Nullable String name) {
    GameObject game = call("/api/games/" + id, null, null, GameObject.class).body();
    if (name != null
        && game.o() != null
        && Stream.of(game.x(), game.o())
            .noneMatch(seated -> Names.key(seated).equals(Names.key(name)))) {
      throw new RefusedException("This game has no free seat. Leave the name out to watch it.");
    }
  }

  /** Refuses a board that the server does not allow, before a name is taken for it. */
  public void checkBoard(@Nullable Integer size, @Nullable Integer winLength) {
    decode(me(null).settings()::toSettings).rules(size, winLength, null);
  }

  WebSocket connect(@Nullable String cookie, WebSocket.Listener listener) {
    WebSocket.Builder socket = http.newWebSocketBuilder().connectTimeout(timeout);
    return await(
        (cookie == null ? socket : socket.header("Cookie", cookie))
            .buildAsync(URI.create(origin.replaceFirst("^http", "ws") + "/api/socket"), listener));
  }

  /** Every wait for the server goes through here, so that each has a deadline. */
  <T> T await(Future<T> answer) {
    try {
      return answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw ServerException.unreachable(origin, "it did not answer in time", e);
    } catch (ExecutionException e) {
      throw ServerException.unreachable(
          origin, requireNonNullElse(e.getCause(), e).getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw ServerException.unreachable(origin, "the wait was interrupted", e);
    }
  }

  /** Reads something that the server sent. If it is refused, the fault is not the user's. */
  <T> T decode(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (RefusedException e) {
      throw notTtt();
    }
  }

  private Me me(@Nullable String cookie) {
    return call("/api/me", null, cookie, Me.class).body();
  }

  private String keep(Answer<Me> answer) {
    String cookie = answer.cookie().orElseThrow(this::notTtt);
    Me me = answer.body();
    keyring.keep(keyringName(origin), name(me), cookie);
    // A local server hands out links with its outside address, which must work here too.
    if (local && me.address() != null) {
      keyring.keep(Links.origin(Links.parse(me.address())), name(me), cookie);
    }
    return cookie;
  }

  private static String keyringName(String origin) {
    return origin.replaceFirst("//localhost(?=:|$)", "//127.0.0.1");
  }

  private static String name(Me me) {
    return UserText.printable(requireNonNullElse(me.name(), ""));
  }

  private <T> Answer<T> call(
      String path, @Nullable Record body, @Nullable String cookie, Class<T> type) {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(origin + path));
    if (body != null) {
      request
          .header("Content-Type", "application/json")
          .POST(HttpRequest.BodyPublishers.ofString(Json.write(body)));
    }
    if (cookie != null) {
      request.header("Cookie", cookie);
    }
    HttpResponse<InputStream> response =
        await(http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofInputStream()));
    String text = read(response.body());
    if (response.statusCode() != 200) {
      throw ServerException.of(decode(() -> Json.read(text, ServerMessage.Refusal.class)));
    }
    return new Answer<>(
        decode(() -> Json.read(text, type)),
        response.headers().allValues("Set-Cookie").stream()
            .filter(header -> header.startsWith("ttt-"))
            .map(header -> header.split(";", 2)[0])
            .findFirst());
  }

  /** The HTTP client has no time limit for a body, so another thread reads it. */
  private String read(InputStream body) {
    try (body) {
      var reading = new FutureTask<>(() -> body.readNBytes(MAX_ANSWER_BYTES));
      Background.run(reading);
      return new String(await(reading), UTF_8);
    } catch (IOException e) {
      throw ServerException.unreachable(origin, e.getMessage(), e);
    }
  }

  ServerException notTtt() {
    return new ServerException(
        origin + " does not answer as a ttt server does. Check the address.", null);
  }
}
