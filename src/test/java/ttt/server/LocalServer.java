package ttt.server;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import ttt.acceptance.Guest;
import ttt.ai.Computers;
import ttt.club.auth.SignIns;
import ttt.store.ModelFiles;
import ttt.store.OnlineJournal;
import ttt.store.SignInFile;
import ttt.store.TrainedModels;
import ttt.store.scores.JsonRepository;

/** A server in this process, on loopback, with a clock that the test moves. */
final class LocalServer implements AutoCloseable {
  final List<String> log = new CopyOnWriteArrayList<>();

  private final OnlineJournal journal;
  private final GameServer server;
  private volatile Duration ahead = Duration.ZERO;

  LocalServer(Path folder) {
    this(folder, false, Map.of());
  }

  LocalServer(Path folder, boolean inviteOnly, Map<Limit, Integer> limits) {
    this(
        folder, new ServerOptions(ServerOptions.LOOPBACK, 0, null, inviteOnly, new Limits(limits)));
  }

  LocalServer(Path folder, ServerOptions options) {
    InstantSource clock = () -> Instant.now().plus(ahead);
    var computers =
        new Computers(
            Computers.DEFAULT_THINK,
            new SplittableRandom(1),
            new TrainedModels(new ModelFiles(folder), log::add));
    journal = new OnlineJournal(folder, log::add);
    server =
        new GameServer(
            options,
            new Services(
                new JsonRepository(folder, clock, log::add),
                new SignIns(new SignInFile(folder), clock),
                journal,
                computers,
                clock,
                log::add));
  }

  String address() {
    return server.site().address();
  }

  Guest guest() {
    return new Guest(address());
  }

  Guest again(Guest guest) {
    return new Guest(address(), guest.cookie());
  }

  void advance(Duration time) {
    ahead = ahead.plus(time);
  }

  @Override
  public void close() {
    server.close();
    journal.close();
  }
}
