package ttt.club.auth;

import java.util.List;

/** This terminal's own sign-ins to servers. Every method may throw {@link StorageException}. */
public interface Keyring {
  /**
   * The server's cookies, starting with the one for this name. The others may have been renamed to
   * it.
   */
  List<String> cookies(String server, String name);

  void keep(String server, String name, String cookie);

  /** Finds out, before a name or an invitation is used up, whether its sign-in could be kept. */
  void checkWritable();
}
