package ttt.server.http;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import ttt.protocol.Links;
import ttt.server.ServerOptions;
import ttt.server.StatusException;

/** The addresses at which the server is reached, and the check that a request was meant for it. */
public final class Site {
  private static final Pattern NUMERIC_HOST = Pattern.compile("[\\d.]+|\\[[\\da-f:.]+]");
  private static final int IPV6_NETWORK_BYTES = 8;

  private final ServerOptions options;
  private final String reachableHost;
  private final Set<String> hostNames = new HashSet<>(Set.of("localhost"));
  private volatile int port;

  public Site(ServerOptions options) {
    this.options = options;
    String host = options.host().toLowerCase(Locale.ROOT);
    boolean everywhere = host.equals(ServerOptions.EVERY_ADDRESS) || host.equals("::");
    reachableHost =
        everywhere
            ? ThisMachine.lanAddress().orElse(ServerOptions.LOOPBACK)
            : host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    hostNames.add(reachableHost);
    hostNames.addAll(ThisMachine.names());
    if (options.publicUrl() != null) {
      hostNames.add(Links.parse(options.publicUrl()).getHost());
    }
  }

  public void listeningOn(int actualPort) {
    port = actualPort;
  }

  /** Where the server listens. */
  public String address() {
    return "http://" + reachableHost + ":" + port;
  }

  /** The address to give to another device; empty if none can reach the server. */
  public Optional<String> shareable() {
    return Optional.ofNullable(options.publicUrl())
        .or(() -> Links.isLoopback(reachableHost) ? Optional.empty() : Optional.of(address()));
  }

  boolean isSecure(Context request) {
    return String.valueOf(options.publicUrl()).startsWith("https:")
        && forwardedFor(request).isPresent();
  }

  /**
   * Refuses a request that another site's page made, or that came by a name which merely points
   * here.
   */
  void check(Context request) {
    String authority = String.valueOf(request.header(Header.HOST)).toLowerCase(Locale.ROOT);
    int portStart = authority.lastIndexOf(':');
    String host =
        portStart > authority.lastIndexOf(']') ? authority.substring(0, portStart) : authority;
    if (!hostNames.contains(host) && !NUMERIC_HOST.matcher(host).matches()) {
      throw new StatusException(
          HttpStatus.FORBIDDEN,
          "This server does not answer to that name.",
          "Its host can allow it with: ttt serve --public-url URL");
    }
    String origin = request.header(Header.ORIGIN);
    if (origin != null
        && !origin.equalsIgnoreCase("http://" + authority)
        && !origin.equalsIgnoreCase(options.publicUrl())) {
      throw new StatusException(
          HttpStatus.FORBIDDEN, "Requests from another site's pages are refused.");
    }
  }

  /** See {@link Caller#address}. */
  String callerAddress(Context request) {
    String address = forwardedFor(request).orElseGet(request.req()::getRemoteAddr);
    return address.contains(":") ? ipv6Network(address) : address;
  }

  /** Only a proxy on this machine is believed, and only its own entry, which is the last. */
  private Optional<String> forwardedFor(Context request) {
    if (options.publicUrl() == null || !Links.isLoopback(request.req().getRemoteAddr())) {
      return Optional.empty();
    }
    return Collections.list(request.req().getHeaders(Header.X_FORWARDED_FOR)).stream()
        .reduce((earlier, later) -> later)
        .map(line -> line.substring(line.lastIndexOf(',') + 1).strip());
  }

  /** One subscriber has a whole /64 to pick addresses from. */
  private static String ipv6Network(String address) {
    try {
      // In brackets it is parsed, and never looked up.
      InetAddress parsed =
          InetAddress.getByName(address.startsWith("[") ? address : "[" + address + "]");
      return parsed instanceof Inet6Address
          ? HexFormat.of().formatHex(parsed.getAddress(), 0, IPV6_NETWORK_BYTES) + "/64"
          : parsed.getHostAddress();
    } catch (UnknownHostException e) {
      return address;
    }
  }
}
