package ttt.server.http;

import java.util.HashMap;
import java.util.Map;
import ttt.server.Limit;
import ttt.server.Limits;

/** Counts open connections of one kind, in total and for each address. */
final class Quota {
  private final Limits limits;
  private final Map<String, Integer> byAddress = new HashMap<>();
  private int total;

  Quota(Limits limits) {
    this.limits = limits;
  }

  /** Counts one more, or refuses it. */
  synchronized void acquire(String address) {
    limits.checkRoom(Limit.CONNECTIONS, total);
    limits.checkRoom(Limit.ADDRESS_CONNECTIONS, byAddress.getOrDefault(address, 0));
    total++;
    byAddress.merge(address, 1, Integer::sum);
  }

  synchronized void release(String address) {
    total--;
    byAddress.computeIfPresent(address, (unused, count) -> count == 1 ? null : count - 1);
  }
}
