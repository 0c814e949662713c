package ttt.server.http;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import ttt.server.Limit;
import ttt.server.Limits;

/** Holds each address to its rates. */
public final class Throttle {
  /** A class that opens the page together needs several seconds' worth at once. */
  private static final int BURST_SECONDS = 5;

  private final Limits limits;
  private final Map<String, Bucket> requests = new ConcurrentHashMap<>();
  private final Map<String, Bucket> names = new ConcurrentHashMap<>();

  public Throttle(Limits limits) {
    this.limits = limits;
  }

  void request(String address) {
    take(requests, address, Limit.REQUESTS, burst(), Duration.ofSeconds(BURST_SECONDS));
  }

  void newName(String address) {
    take(names, address, Limit.NAMES, limits.of(Limit.NAMES), Duration.ofHours(1));
  }

  /** Forgets the addresses that have their whole allowance. */
  public void sweep() {
    requests.values().removeIf(bucket -> bucket.getAvailableTokens() == burst());
    names.values().removeIf(bucket -> bucket.getAvailableTokens() == limits.of(Limit.NAMES));
  }

  private long burst() {
    return (long) BURST_SECONDS * limits.of(Limit.REQUESTS);
  }

  private void take(
      Map<String, Bucket> buckets, String address, Limit limit, long allowance, Duration period) {
    Bucket bucket =
        buckets.computeIfAbsent(
            address,
            unused ->
                Bucket.builder()
                    .addLimit(rate -> rate.capacity(allowance).refillGreedy(allowance, period))
                    .build());
    if (!bucket.tryConsume(1)) {
      throw limits.reached(limit);
    }
  }
}
