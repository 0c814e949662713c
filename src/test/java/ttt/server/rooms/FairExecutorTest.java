package ttt.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class FairExecutorTest {
  private final Queue<Runnable> threads = new ArrayDeque<>();
  private final FairExecutor executor = new FairExecutor(threads::add, 2);
  private final StringBuilder order = new StringBuilder();

  @Test
  void aClientWithManyTasksDoesNotHoldUpAnother() {
    for (String client : "aaaaab".split("", 6)) {
      executor.execute(client, () -> order.append(client));
    }
    while (!threads.isEmpty()) {
      threads.remove().run();
    }
    assertThat(order).hasToString("aabaaa");
  }
}
