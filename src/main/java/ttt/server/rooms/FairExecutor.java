package ttt.server.rooms;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;

/** Shares threads among clients: each runs only a few tasks at once, and they take turns. */
final class FairExecutor {
  private final Executor threads;
  private final int tasksAtOnce;
  private final Map<String, Client> clients = new HashMap<>();

  FairExecutor(Executor threads, int tasksAtOnce) {
    this.threads = threads;
    this.tasksAtOnce = tasksAtOnce;
  }

  private static final class Client {
    final Queue<Runnable> waiting = new ArrayDeque<>();
    int running;
  }

  synchronized void execute(String name, Runnable task) {
    Client client = clients.computeIfAbsent(name, unused -> new Client());
    client.waiting.add(task);
    dispatch(name, client);
  }

  private void dispatch(String name, Client client) {
    if (client.running < tasksAtOnce && !client.waiting.isEmpty()) {
      Runnable task = client.waiting.remove();
      client.running++;
      threads.execute(
          () -> {
            try {
              task.run();
            } finally {
              finished(name, client);
            }
          });
    } else if (client.running == 0) {
      clients.remove(name);
    }
  }

  private synchronized void finished(String name, Client client) {
    client.running--;
    dispatch(name, client);
  }
}
