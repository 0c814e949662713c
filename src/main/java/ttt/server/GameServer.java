package ttt.server;

import static java.util.Objects.requireNonNullElse;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import ttt.club.StorageException;
import ttt.match.Background;
import ttt.server.http.Dispatcher;
import ttt.server.http.Doorman;
import ttt.server.http.Gate;
import ttt.server.http.HttpApi;
import ttt.server.http.Pages;
import ttt.server.http.Site;
import ttt.server.http.SocketApi;
import ttt.server.http.Sockets;
import ttt.server.http.Throttle;
import ttt.server.rooms.ClubCache;
import ttt.server.rooms.House;
import ttt.server.rooms.ResultWriter;
import ttt.server.rooms.Rooms;

/** Puts the parts of the server together, starts them, and keeps them tidy. */
public final class GameServer implements AutoCloseable {
  /**
   * More than there are cores, so that a quick game's reply does not queue behind long searches.
   */
  private static final int THINKERS = 16;

  private static final Duration REFRESH_EVERY = Duration.ofMillis(200);
  private static final Duration SWEEP_EVERY = Duration.ofSeconds(1);

  private final ExecutorService thinkers =
      Executors.newFixedThreadPool(THINKERS, Background::thread);
  private final ScheduledExecutorService chores =
      Executors.newScheduledThreadPool(2, Background::thread);
  private final Site site;
  private final House house;
  private final Javalin javalin;

  /** Starts listening, or throws {@link StorageException} with the reason why it cannot. */
  public GameServer(ServerOptions options, Services services) {
    site = new Site(options);
    house =
        new House(
            services,
            new ClubCache(services),
            site,
            options.limits(),
            new ResultWriter(services),
            new Errands(),
            thinkers);
    var rooms = new Rooms(house);
    var doorman = new Doorman(services, house.club());
    var throttle = new Throttle(options.limits());
    var sockets = new Sockets(house, new SocketApi(house, rooms, doorman, throttle));
    var requests = new Dispatcher(options.limits(), house.errands());
    javalin =
        Javalin.create(
            config -> {
              configure(config, options);
              config.jetty.modifyServer(
                  server ->
                      server.setHandler(
                          new Gate(site, doorman, throttle, sockets.upgrades(server, requests))));
              wordFailures(config.routes);
              Pages.addTo(config.routes);
              new HttpApi(house, rooms, doorman, throttle, options.inviteOnly())
                  .addTo(config.routes);
            });
    listen(options);
    repeat(REFRESH_EVERY, house.club()::refresh);
    repeat(SWEEP_EVERY, house.club()::writeScores);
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
    chores.shutdown();
    thinkers.shutdownNow();
    house.errands().close();
    house.results().close();
    house.club().writeScores();
  }

  private static void configure(JavalinConfig config, ServerOptions options) {
    config.jetty.threadPool = Port.threadPool();
    config.jetty.addConnector((server, http) -> new Port(server, http, options));
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
  }

  private void wordFailures(RoutesConfig routes) {
    routes.exception(
        HttpResponseException.class,
        (failure, request) -> refuse(request, StatusException.noSuchRequest()));
    routes.exception(
        Exception.class,
        (failure, request) -> refuse(request, StatusException.of(failure, house.services().log())));
  }

  /** Closing keeps a client that never reads its refusals from holding a thread. */
  private static void refuse(Context request, StatusException denied) {
    HttpApi.send(request.status(denied.status()).header("Connection", "close"), denied.toJson());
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

  private void repeat(Duration period, Runnable chore) {
    Runnable guarded =
        () -> {
          try {
            chore.run();
          } catch (RuntimeException e) {
            house.services().log().accept(String.valueOf(e.getMessage()));
          }
        };
    var unused =
        chores.scheduleWithFixedDelay(
            guarded, period.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
  }
}
