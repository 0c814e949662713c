package ttt.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import ttt.club.StorageException;

class RepeatingTaskTest {
  private final List<String> log = new ArrayList<>();

  /** Runs a task once for each fault; empty text stands for a success. */
  private void runWith(String... faults) {
    Iterator<String> next = List.of(faults).iterator();
    var task =
        new RepeatingTask(
            () -> {
              String fault = next.next();
              if (!fault.isEmpty()) {
                throw new StorageException(fault, null);
              }
            },
            log::add);
    while (next.hasNext()) {
      task.run();
    }
  }

  @Test
  void logsAFaultWhenItStartsOrChanges() {
    runWith("full", "full", "locked");
    assertThat(log).containsExactly("full", "locked");
  }

  @Test
  void logsAFaultAgainAfterItHadCleared() {
    runWith("full", "", "full");
    assertThat(log).containsExactly("full", "full");
  }

  @Test
  void logsAnUnexpectedFailureWithItsStackTrace() {
    new RepeatingTask(
            () -> {
              throw new IllegalStateException("bug");
            },
            log::add)
        .run();
    assertThat(log)
        .singleElement()
        .asString()
        .contains("IllegalStateException: bug", "at ttt.server.RepeatingTask");
  }
}
