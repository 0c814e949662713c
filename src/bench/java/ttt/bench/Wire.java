package ttt.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/**
 * A connection to loopback that speaks just enough HTTP and WebSocket, in ASCII. The load shares
 * its cores with the server, so a client library's own cost would be much of what is measured.
 */
final class Wire {
  private static final int TEXT = 1;
  private static final int CLOSE = 8;
  private static final int PING = 9;
  private static final int PONG = 10;
  private static final int LONG_PAYLOAD = 126;
  private static final String END_OF_HEADERS = "\r\n\r\n";

  /** Only the event loop's thread reads. */
  private static final ByteBuffer INPUT = ByteBuffer.allocate(1 << 16);

  private final SocketChannel channel;
  private final SelectionKey key;
  private final int port;
  private final StringBuilder unread = new StringBuilder();
  private final Queue<String> messages = new ArrayDeque<>();
  private final CompletableFuture<Wire> connected = new CompletableFuture<>();
  private CompletableFuture<String> reader = CompletableFuture.completedFuture("");
  private boolean upgraded;

  private Wire(EventLoop loop, int port) throws IOException {
    this.port = port;
    channel = SocketChannel.open().setOption(StandardSocketOptions.TCP_NODELAY, true);
    channel.configureBlocking(false);
    key = loop.watch(channel, SelectionKey.OP_CONNECT, this::advance);
    channel.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    advance();
  }

  static CompletableFuture<Wire> connect(EventLoop loop, int port) {
    try {
      return new Wire(loop, port).connected;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  CompletableFuture<Wire> upgrade(String path, String cookie) {
    String headers =
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nCookie: ";
    return exchange("GET " + path, headers + cookie + END_OF_HEADERS, "101")
        .thenApply(answer -> this);
  }

  /** Completes with the whole answer, headers and body. */
  CompletableFuture<String> post(String path, String json) {
    String headers = "Content-Type: application/json\r\nContent-Length: " + json.length();
    return exchange("POST " + path, headers + END_OF_HEADERS + json, "200");
  }

  void send(String text) {
    frame(TEXT, text.getBytes(ISO_8859_1));
  }

  /** Completes with the next message. */
  CompletableFuture<String> receive() {
    reader =
        messages.isEmpty()
            ? new CompletableFuture<>()
            : CompletableFuture.completedFuture(messages.remove());
    return reader;
  }

  /** Completes with the next message, which must hold this text. */
  CompletableFuture<String> expect(String sign) {
    return receive()
        .thenApply(
            message -> {
              if (!message.contains(sign)) {
                throw new IllegalStateException("No " + sign + " in " + message);
              }
              return message;
            });
  }

  void close() {
    if (upgraded) {
      frame(CLOSE, new byte[] {3, (byte) 232});
    }
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String between(String text, String before, String after) {
    int start = text.indexOf(before);
    if (start < 0) {
      throw new IllegalStateException("No " + before + " in " + text);
    }
    return text.substring(start + before.length(), text.indexOf(after, start + before.length()));
  }

  private CompletableFuture<String> exchange(String request, String rest, String status) {
    String text = request + " HTTP/1.1\r\nHost: 127.0.0.1:" + port + "\r\n" + rest;
    write(ByteBuffer.wrap(text.getBytes(ISO_8859_1)));
    return expect("HTTP/1.1 " + status);
  }

  private void advance() {
    try {
      if (connected.isDone()) {
        read();
      } else if (channel.finishConnect()) {
        key.interestOps(SelectionKey.OP_READ);
        connected.complete(this);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read() throws IOException {
    if (channel.read(INPUT.clear()) < 0) {
      throw new IOException("The server hung up.");
    }
    unread.append(new String(INPUT.array(), 0, INPUT.position(), ISO_8859_1));
    for (boolean more = true; more && channel.isOpen(); ) {
      more = upgraded ? takeFrame() : takeAnswer();
    }
  }

  private boolean takeAnswer() {
    int body = unread.indexOf(END_OF_HEADERS) + END_OF_HEADERS.length();
    if (body < END_OF_HEADERS.length()) {
      return false;
    }
    String headers = unread.substring(0, body);
    upgraded = headers.startsWith("HTTP/1.1 101");
    int end = body + (upgraded ? 0 : Integer.parseInt(between(headers, "Content-Length: ", "\r")));
    if (unread.length() < end) {
      return false;
    }
    deliver(take(0, end));
    return true;
  }

  private boolean takeFrame() {
    int start = unread.length() >= 2 && unread.charAt(1) == LONG_PAYLOAD ? 4 : 2;
    if (unread.length() < start) {
      return false;
    }
    int end = start + (start == 2 ? unread.charAt(1) : unread.charAt(2) << 8 | unread.charAt(3));
    if (unread.length() < end) {
      return false;
    }
    int opcode = unread.charAt(0) & 15;
    String payload = take(start, end);
    switch (opcode) {
      case TEXT -> deliver(payload);
      case PING -> frame(PONG, payload.getBytes(ISO_8859_1));
      default -> throw new IllegalStateException("Unexpected frame " + opcode + ": " + payload);
    }
    return true;
  }

  private String take(int start, int end) {
    String text = unread.substring(start, end);
    unread.delete(0, end);
    return text;
  }

  private void deliver(String message) {
    if (!reader.complete(message)) {
      messages.add(message);
    }
  }

  /** With a mask of zeros, which leaves the payload as it is. */
  private void frame(int opcode, byte[] payload) {
    ByteBuffer frame =
        ByteBuffer.allocate(payload.length + 8)
            .put((byte) (0x80 | opcode))
            .put((byte) (0x80 | Math.min(payload.length, LONG_PAYLOAD)));
    if (payload.length >= LONG_PAYLOAD) {
      frame.putShort((short) payload.length);
    }
    write(frame.putInt(0).put(payload).flip());
  }

  /** Each write is short and awaits its answer, so the socket always has room for it. */
  private void write(ByteBuffer bytes) {
    try {
      channel.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
