package ttt.cli.commands.online;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;
import ttt.game.Keywords;
import ttt.game.UsageException;
import ttt.protocol.Links;
import ttt.server.GameServer;
import ttt.server.Limit;
import ttt.server.Limits;
import ttt.server.ServerOptions;
import ttt.server.Services;
import ttt.server.http.Site;
import ttt.store.OnlineJournal;
import ttt.store.ServerLock;
import ttt.store.scores.JsonRepository;

@Command(
    description = "Host online games, for browsers and for ttt join.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ttt serve                       this computer only",
      "  ttt serve --lan                 phones on the same network too",
      "  ttt serve --invite-only --public-url https://ttt.example.org",
      "  ttt serve --lan --limit address-connections=2000"
    })
public final class ServeCommand extends Subcommand {
  @Option(names = "--lan", description = "Let other devices on this network in.")
  boolean lan;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default: " + ServerOptions.LOOPBACK + ").")
  @Nullable String host;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The port; 0 picks a free one (default: ${DEFAULT-VALUE}).")
  int port = ServerOptions.DEFAULT_PORT;

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description = "The address at which a proxy offers this server.")
  @Nullable String publicUrl;

  @Option(
      names = "--invite-only",
      description = "Take no new names: everyone needs a link from ttt invite.")
  boolean inviteOnly;

  @Option(
      names = "--limit",
      paramLabel = "NAME=N",
      description =
          "Change a limit: message-bytes, requests, names, games, player-games, connections, address-connections, idle-minutes, away-seconds or move-seconds.")
  Map<String, Integer> limits = new LinkedHashMap<>();

  public ServeCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    ServerOptions options = options();
    Path folder = session.folder();
    var stop = new CompletableFuture<Integer>();
    Signals.register("INT", () -> stop.complete(Exit.INTERRUPTED));
    Signals.register("TERM", () -> stop.complete(Exit.DONE));
    try (var lock = new ServerLock(folder);
        var games = new OnlineJournal(folder, console::complain);
        var server =
            new GameServer(
                options,
                new Services(
                    new JsonRepository(folder, session.clock(), console::complain),
                    session.signIns(),
                    games,
                    session.computers(),
                    session.clock(),
                    console::complain))) {
      lock.announce(server.site().shareable().orElse(server.site().address()));
      announce(server.site());
      return stop.join();
    }
  }

  private ServerOptions options() {
    if (host != null && host.isBlank()) {
      throw new UsageException("--host needs an address.");
    }
    URI proxy = publicUrl == null ? null : Links.parse(publicUrl);
    if (proxy != null && !proxy.getPath().matches("/?")) {
      throw new UsageException(
          "--public-url cannot have a path. Give ttt a host name or a port of its own.");
    }
    Map<Limit, Integer> changed = new EnumMap<>(Limit.class);
    limits.forEach((name, value) -> changed.put(Keywords.parse(Limit.class, name), value));
    return new ServerOptions(
        requireNonNullElse(host, lan ? ServerOptions.EVERY_ADDRESS : ServerOptions.LOOPBACK),
        UsageException.checkRange("--port", port, 0, 0xFFFF),
        proxy == null ? null : Links.origin(proxy),
        inviteOnly,
        new Limits(changed));
  }

  private void announce(Site site) {
    console.print("Serving at " + site.address());
    console.print(
        site.shareable()
            .map(address -> "Other devices can open " + address)
            .orElse(
                lan
                    ? "No network was found, so only this computer can reach it."
                    : "Only this computer can reach it. To let phones and other computers in, run: ttt serve --lan"));
    console.print(
        "Players who are already on the leaderboard sign in with a link from: ttt invite NAME");
    console.print("Press Ctrl-C to stop. Games in progress go on at the next start.");
    console.flush();
  }
}
