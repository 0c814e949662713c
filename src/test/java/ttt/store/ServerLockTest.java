package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerLockTest {
  @Test
  void theAddressOutlivesTheServerAndTheLockDoesNot(@TempDir Path folder) {
    assertThat(ServerLock.lastAddress(folder)).isEmpty();
    for (String address : List.of("", "http://127.0.0.1:1")) {
      try (var lock = new ServerLock(folder)) {
        lock.announce(address);
      }
      assertThat(ServerLock.lastAddress(folder))
          .isEqualTo(Optional.of(address).filter(text -> !text.isEmpty()));
    }
  }
}
