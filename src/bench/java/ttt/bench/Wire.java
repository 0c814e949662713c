package ttt.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;

/**
 * A blocking connection to loopback that speaks just enough HTTP and WebSocket. The load shares its
 * cores with the server, so a client library's own cost would be much of what is measured.
 */
final class Wire implements Closeable {
  private static final int TEXT = 1;
  private static final int CLOSE = 8;
  private static final int PING = 9;
  private static final int PONG = 10;
  private static final int TIMEOUT_MILLIS = 30_000;

  private final Socket socket = new Socket(java.net.Proxy.NO_PROXY);
  private final DataInputStream in;
  private final String host;
  private String headers = "";
  private boolean upgraded;

  Wire(int port) throws IOException {
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(TIMEOUT_MILLIS);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), 2048));
    host = "Host: 127.0.0.1:" + port + "\r\n";
  }

  static Wire webSocket(int port, String path, String cookie) throws IOException {
    var wire = new Wire(port);
    wire.exchange(
        "GET " + path,
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nCookie: "
            + cookie
            + "\r\n\r\n",
        "101");
    wire.upgraded = true;
    return wire;
  }

  /** Returns the body of the answer. */
  String post(String path, String json) throws IOException {
    exchange(
        "POST " + path,
        "Content-Type: application/json\r\nContent-Length: " + json.length() + "\r\n\r\n" + json,
        "200");
    return new String(
        in.readNBytes(Integer.parseInt(between(headers, "Content-Length: ", "\r"))), UTF_8);
  }

  String cookie() {
    return between(headers, "Set-Cookie: ", ";");
  }

  void send(String text) throws IOException {
    frame(TEXT, text.getBytes(UTF_8));
  }

  String receive() throws IOException {
    while (true) {
      int opcode = in.readUnsignedByte() & 15;
      int length = in.readUnsignedByte();
      byte[] payload = in.readNBytes(length == 126 ? in.readUnsignedShort() : length);
      if (opcode == TEXT) {
        return new String(payload, UTF_8);
      }
      if (opcode != PING) {
        throw new IOException("Unexpected frame " + opcode);
      }
      frame(PONG, payload);
    }
  }

  static String between(String text, String before, String after) {
    int start = text.indexOf(before);
    if (start < 0) {
      throw new IllegalStateException("No " + before + " in " + text);
    }
    return text.substring(start + before.length(), text.indexOf(after, start + before.length()));
  }

  @Override
  public void close() throws IOException {
    if (upgraded) {
      frame(CLOSE, new byte[] {3, (byte) 232});
    }
    socket.close();
  }

  private void exchange(String request, String rest, String status) throws IOException {
    socket.getOutputStream().write((request + " HTTP/1.1\r\n" + host + rest).getBytes(UTF_8));
    var head = new StringBuilder();
    for (int lastFour = 0; lastFour != 0x0D0A0D0A; head.append((char) (lastFour & 255))) {
      lastFour = lastFour << 8 | in.readUnsignedByte();
    }
    headers = head.toString();
    if (!headers.startsWith("HTTP/1.1 " + status)) {
      throw new IOException(headers);
    }
  }

  /** With a mask of zeros, which leaves the payload as it is. */
  private void frame(int opcode, byte[] payload) throws IOException {
    boolean small = payload.length < 126;
    ByteBuffer frame =
        ByteBuffer.allocate(payload.length + (small ? 6 : 8))
            .put((byte) (0x80 | opcode))
            .put((byte) (0x80 | (small ? payload.length : 126)));
    if (!small) {
      frame.putShort((short) payload.length);
    }
    socket.getOutputStream().write(frame.putInt(0).put(payload).array());
  }
}
