package ttt.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ttt.platform.Platform;

/** The names and the address by which other devices know this computer. */
final class ThisMachine {
  /** Reserved for documentation (RFC 5737), so only the default route leads there. */
  private static final InetSocketAddress ELSEWHERE = new InetSocketAddress("203.0.113.1", 9);

  private static final String VIRTUAL_INTERFACE = "(docker|br-|veth|virbr|vmnet|u?tun|tap|wg).*";

  private ThisMachine() {}

  /** Asks a program, since {@link InetAddress#getLocalHost} waits for DNS and fails without. */
  static List<String> names() {
    List<String> command = Platform.isWindows() ? List.of("hostname") : List.of("uname", "-n");
    try (InputStream output = new ProcessBuilder(command).start().getInputStream()) {
      String full = new String(output.readAllBytes(), UTF_8).strip().toLowerCase(Locale.ROOT);
      String bare = full.split("\\.", 2)[0];
      return List.of(full, bare, bare + ".local");
    } catch (IOException e) {
      return List.of();
    }
  }

  static Optional<String> lanAddress() {
    return onDefaultRoute().or(ThisMachine::onAnyInterface).map(InetAddress::getHostAddress);
  }

  /** Connecting a UDP socket picks a route and sends nothing. */
  private static Optional<InetAddress> onDefaultRoute() {
    try (var socket = new DatagramSocket(null)) {
      socket.connect(ELSEWHERE);
      return Optional.of(socket.getLocalAddress()).filter(ThisMachine::isReachable);
    } catch (SocketException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  /** Prefers a home network's address to those of containers and tunnels. */
  private static Optional<InetAddress> onAnyInterface() {
    try {
      List<NetworkInterface> cards = Collections.list(NetworkInterface.getNetworkInterfaces());
      cards.sort(Comparator.comparing(card -> card.getName().matches(VIRTUAL_INTERFACE)));
      List<InetAddress> addresses = new ArrayList<>();
      for (NetworkInterface card : cards) {
        if (card.isUp()) {
          card.inetAddresses().filter(ThisMachine::isReachable).forEach(addresses::add);
        }
      }
      return addresses.stream().min(Comparator.comparing(InetAddress::isLinkLocalAddress));
    } catch (SocketException e) {
      return Optional.empty();
    }
  }

  private static boolean isReachable(InetAddress address) {
    return address instanceof Inet4Address
        && !address.isLoopbackAddress()
        && !address.isAnyLocalAddress();
  }
}
