package ttt.server;

import static java.util.Objects.requireNonNullElse;

import io.javalin.Javalin;
import io.javalin.util.JavalinException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import ttt.club.StorageException;
import ttt.match.Background;
import ttt.protocol.Links;
import ttt.server.http.Authenticator;
import ttt.server.http.ErrorResponses;
import ttt.server.http.HttpApi;
import ttt.server.http.JavalinSettings;
import ttt.server.http.RequestGuard;
import ttt.server.http.Site;
import ttt.server.http.SocketApi;
import ttt.server.http.SocketEndpoint;
import ttt.server.http.Throttle;
import ttt.server.rooms.ClubCache;
import ttt.server.rooms.Rooms;

/** Puts the parts of the server together, starts them, and keeps them tidy. */
public final class GameServer implements AutoCloseable {

  private static final Duration REFRESH_EVERY = Duration.ofMillis(200);
  private static final Duration SWEEP_EVERY = Duration.ofSeconds(1);

  private final ScheduledExecutorService timer =
      Executors.newScheduledThreadPool(2, Background::thread);
  private final Site site;
  private final ServerContext context;
  private final Rooms rooms;
  private final Javalin javalin;

  /** Starts listening, or throws {@link StorageException} with the reason why it cannot. */
  public GameServer(ServerOptions options, Services services) {
    site = new Site(options);
    context = new ServerContext(services, new ClubCache(services), site, options.limits());
    rooms =
        new Rooms(
            services,
            context.club(),
            options.limits(),
            id -> site.shareable().map(server -> Links.game(server, id)));
    var authenticator = new Authenticator(services, context.club());
    var throttle = new Throttle(options.limits());
    var sockets =
        new SocketEndpoint(context, new SocketApi(context, rooms, authenticator, throttle));
    javalin =
        Javalin.create(
            config -> {
              JavalinSettings.apply(config, options);
              new ErrorResponses(options.limits(), services.log()).addTo(config);
              new RequestGuard(site, authenticator, throttle).addTo(config.routes);
              sockets.addTo(config.routes);
              new HttpApi(context, rooms, authenticator, throttle, options.inviteOnly())
                  .addTo(config.routes);
            });
    listen(options);
    repeat(REFRESH_EVERY, context.club()::refresh);
    repeat(SWEEP_EVERY, context.club()::writeScores);
    repeat(
        SWEEP_EVERY,
        () -> {
          sockets.sweep();
          rooms.sweep();
          throttle.sweep();
        });
  }

  public Site site() {
    return site;
  }

  @Override
  public void close() {
    javalin.stop();
    timer.shutdown();
    rooms.close();
    // History has every result, so a failure here is only logged.
    new RepeatingTask(context.club()::writeScores, context.services().log()).run();
  }

  private void listen(ServerOptions options) {
    try {
      site.listeningOn(javalin.start().port());
    } catch (JavalinException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new StorageException(
          "Cannot listen on "
              + options.host()
              + ", port "
              + options.port()
              + ": "
              + requireNonNullElse(cause.getMessage(), "no such address")
              + ".\nPick another with --port or --host.",
          e);
    }
  }

  private void repeat(Duration period, Runnable task) {
    var unused =
        timer.scheduleWithFixedDelay(
            new RepeatingTask(task, context.services().log()),
            period.toMillis(),
            period.toMillis(),
            TimeUnit.MILLISECONDS);
  }
}
