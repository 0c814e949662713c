package ttt.bot;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import ttt.club.Seat;
import ttt.match.Agent;
import ttt.match.Background;

/**
 * The bots of one match: it holds them to their time, and leaves none of their processes behind.
 */
public final class Bots implements AutoCloseable {
  private static final Duration CHECK_EVERY = Duration.ofMillis(20);

  /** A bot that uses all of its time still has to be heard. */
  private static final Duration GRACE = Duration.ofMillis(100);

  private final Map<String, Bot> byName = new LinkedHashMap<>();
  private final ScheduledExecutorService watchdog =
      Executors.newSingleThreadScheduledExecutor(Background::thread);

  public Bots(List<Bot> bots) {
    for (Bot bot : bots) {
      byName.put(bot.name(), bot);
      var unused =
          watchdog.scheduleWithFixedDelay(
              () -> bot.checkDeadlines(GRACE), 0, CHECK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  /** Makes agents for these bots, and leaves other seats to another factory. */
  public Agent.Factory before(Agent.Factory others) {
    return (seat, rules) ->
        seat instanceof Seat.Bot
            ? requireNonNull(byName.get(seat.name())).agent()
            : others.create(seat, rules);
  }

  /** Throws {@link BotException} if a bot has only ever forfeited. */
  public void checkEachHasMoved() {
    byName.values().forEach(Bot::checkHasMoved);
  }

  @Override
  public void close() {
    watchdog.shutdownNow();
    byName.values().forEach(Bot::close);
  }
}
