package ttt.acceptance;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A client of the documented HTTP and WebSocket API. */
public final class Guest {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final String CLOSED = "{\"type\":\"closed\"}";

  private final String server;
  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private String cookie;
  private WebSocket socket;

  public Guest(String server) {
    this(server, "none=none");
  }

  public Guest(String server, String cookie) {
    this.server = server;
    this.cookie = cookie;
  }

  public String cookie() {
    return cookie;
  }

  public Guest named(String name) {
    assertThat(post("/api/names", "{'name':'" + name + "'}").statusCode()).isEqualTo(200);
    return this;
  }

  public HttpResponse<String> get(String path) {
    return call(HttpRequest.newBuilder(URI.create(server + path)));
  }

  public JsonNode getJson(String path) {
    return Sandbox.parse(get(path).body());
  }

  /** Here and in {@link #send}, single quotes stand for double ones. */
  public HttpResponse<String> post(String path, String json) {
    return call(
        HttpRequest.newBuilder(URI.create(server + path))
            .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"'))));
  }

  public void connect() {
    socket =
        HTTP.newWebSocketBuilder()
            .header("Cookie", cookie)
            .buildAsync(URI.create(server.replace("http", "ws") + "/api/socket"), new Listener())
            .join();
  }

  public void send(String json) {
    if (socket == null) {
      connect();
    }
    socket.sendText(json.replace('\'', '"'), true).join();
  }

  public void sendBytes(byte[] bytes) {
    connect();
    socket.sendBinary(ByteBuffer.wrap(bytes), true).join();
  }

  public JsonNode next() {
    try {
      return Sandbox.parse(
          requireNonNull(
              inbox.poll(Running.PATIENCE.toSeconds(), TimeUnit.SECONDS), "No message came"));
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  public JsonNode ask(String json) {
    send(json);
    return next();
  }

  /** The reason why a message is refused. */
  public String refusalOf(String json) {
    return ask(json).path("error").asText();
  }

  public void disconnect() {
    socket.abort();
    socket = null;
  }

  /** Opens a game as X, has the other join it, and returns its id. */
  public String startGameWith(Guest other) {
    String id = ask("{'type':'open'}").path("id").asText();
    assertThat(other.ask(about("join", id)).path("seat").asText()).isEqualTo("O");
    assertThat(next().path("status").asText()).isEqualTo("playing");
    return id;
  }

  /** Plays from the start as X, and returns the last state. */
  public JsonNode playWith(Guest other, String moves) {
    JsonNode state = null;
    int number = 0;
    for (String square : moves.split(",", -1)) {
      (number++ % 2 == 0 ? this : other).send(move(number, square));
      state = next();
      assertThat(other.next().path("moves")).hasSize(number).isEqualTo(state.path("moves"));
    }
    return state;
  }

  public static String move(int number, String square) {
    return "{'type':'move','number':" + number + ",'square':'" + square + "'}";
  }

  public static String about(String type, String game) {
    return "{'type':'" + type + "','game':'" + game + "'}";
  }

  private HttpResponse<String> call(HttpRequest.Builder request) {
    HttpResponse<String> response =
        HTTP.sendAsync(
                request.header("Cookie", cookie).build(), HttpResponse.BodyHandlers.ofString())
            .join();
    response
        .headers()
        .firstValue("Set-Cookie")
        .ifPresent(header -> cookie = header.split(";", 2)[0]);
    return response;
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder parts = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      parts.append(part);
      if (last) {
        inbox.add(parts.toString());
        parts.setLength(0);
      }
      from.request(1);
      return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      inbox.add(CLOSED);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      inbox.add(CLOSED);
    }
  }
}
