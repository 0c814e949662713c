package ttt.platform;

import java.security.Provider;
import java.security.Security;

/** Under Wine 8, Java 21 crashes when it lists the network interfaces. */
public final class Wine {
  private Wine() {}

  /**
   * Takes random numbers from Windows, since Java's own generator is seeded from that list. IPv6
   * needs the list too, and is turned off by {@code ttt.cmd}.
   */
  public static void avoidNetworkInterfaces() {
    if (Platform.isWindows() && System.getenv("WINECONFIGDIR") != null) {
      Provider windows = Security.getProvider("SunMSCAPI");
      Security.removeProvider(windows.getName());
      Security.insertProviderAt(windows, 1);
    }
  }
}
