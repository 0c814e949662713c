package ttt.server.http;

import io.javalin.http.HttpStatus;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import ttt.protocol.Links;
import ttt.server.ServerOptions;
import ttt.server.StatusException;

/** The addresses at which the server is reached, and the check that a request was meant for it. */
public final class Site {
  private static final Pattern NUMERIC_HOST = Pattern.compile("[\\d.]+|\\[[\\da-f:.]+]");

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
            ? lanAddress()
            : host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    hostNames.add(reachableHost);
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

  boolean isSecure(Request request) {
    return String.valueOf(options.publicUrl()).startsWith("https:")
        && forwardedFor(request).isPresent();
  }

  /**
   * Refuses a request that another site's page made, or that came by a name which merely points
   * here.
   */
  void check(Request request) {
    String authority =
        String.valueOf(request.getHeaders().get(HttpHeader.HOST)).toLowerCase(Locale.ROOT);
    int portStart = authority.lastIndexOf(':');
    String host =
        portStart > authority.lastIndexOf(']') ? authority.substring(0, portStart) : authority;
    if (!hostNames.contains(host) && !NUMERIC_HOST.matcher(host).matches()) {
      throw new StatusException(
          HttpStatus.FORBIDDEN,
          "This server does not answer to that name. Its host can allow it with: ttt serve --public-url URL");
    }
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    if (origin != null
        && !origin.equalsIgnoreCase("http://" + authority)
        && !origin.equalsIgnoreCase(options.publicUrl())) {
      throw new StatusException(
          HttpStatus.FORBIDDEN, "Requests from another site's pages are refused.");
    }
  }

  String visitorAddress(Request request) {
    return forwardedFor(request).orElseGet(() -> Request.getRemoteAddr(request));
  }

  /** Only a proxy on this machine is believed, and only its own entry. */
  private Optional<String> forwardedFor(Request request) {
    return Optional.ofNullable(request.getHeaders().get(HttpHeader.X_FORWARDED_FOR))
        .filter(
            list -> options.publicUrl() != null && Links.isLoopback(Request.getRemoteAddr(request)))
        .map(list -> list.substring(list.lastIndexOf(',') + 1).strip());
  }

  /** Prefers a home network's address to those of containers and tunnels. */
  private static String lanAddress() {
    try {
      List<InetAddress> addresses = new ArrayList<>();
      List<NetworkInterface> cards =
          NetworkInterface.networkInterfaces()
              .sorted(
                  Comparator.comparing(
                      card ->
                          card.getName().matches("(docker|br-|veth|virbr|vmnet|u?tun|tap|wg).*")))
              .toList();
      for (NetworkInterface card : cards) {
        if (card.isUp()) {
          card.inetAddresses()
              .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
              .forEach(addresses::add);
        }
      }
      return addresses.stream()
          .min(Comparator.comparing(InetAddress::isLinkLocalAddress))
          .map(InetAddress::getHostAddress)
          .orElse(ServerOptions.LOOPBACK);
    } catch (SocketException e) {
      return ServerOptions.LOOPBACK;
    }
  }
}
