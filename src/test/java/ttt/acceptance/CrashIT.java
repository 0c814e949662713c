package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import ttt.cli.Cli;
import ttt.match.Background;

/** Kills processes at random moments. {@code -Dkills=500} makes it the long run. */
class CrashIT extends InSandbox {
  private static final int KILLS = Integer.getInteger("kills", 20);
  private static final int CLIENTS = 8;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Set<String> announced = ConcurrentHashMap.newKeySet();

  @Test
  void localCommandsLoseNothingAndCountNothingTwice() {
    sandbox.sh("ttt add-player Alice Bob Carol").ok();
    var ttt = new Cli(sandbox.data());
    for (int kill = 0; kill < KILLS * 4 / 5; kill++) {
      String winner = ttt.scores().contains("Alice") ? "Alice" : "Ann";
      String line =
          List.of(
                  "play --json --moves " + Cli.X_WINS + " Bob Carol",
                  "play --json --moves " + Cli.X_WINS + " " + winner + " Bob",
                  "rename-player " + winner + (winner.equals("Ann") ? " Alice" : " Ann"),
                  "reset --yes Carol")
              .get(random.nextInt(4));
      Running command = sandbox.start("exec ttt " + line);
      awaitWriting(command);
      LockSupport.parkNanos(random.nextLong(TimeUnit.MILLISECONDS.toNanos(45)));
      command.kill();
      command
          .awaitExit()
          .out()
          .lines()
          .filter(out -> out.startsWith("{"))
          .forEach(out -> announced.add(Sandbox.parse(out).path("id").asText()));
      checkAgainstHistory("Bob");
    }
  }

  @Test
  void aServerUnderLoadLosesNothingAndCountsNothingTwice() {
    List<String> cookies = new ArrayList<>();
    for (int kill = 0; kill < KILLS / 5; kill++) {
      Running server =
          sandbox.start(
              "exec ttt serve --port 0 --limit requests=100000 --limit player-games=10000");
      String address = server.readAddress();
      Stream.of("Alice", "Bob")
          .skip(cookies.size())
          .forEach(name -> cookies.add(new Guest(address).named(name).cookie()));
      int before = announced.size();
      List<CompletableFuture<Void>> clients =
          Stream.generate(
                  () -> CompletableFuture.runAsync(() -> playOn(address, cookies), Background::run))
              .limit(CLIENTS)
              .toList();
      while (announced.size() < before + CLIENTS
          && clients.stream().noneMatch(CompletableFuture::isDone)) {
        LockSupport.parkNanos(1_000_000);
      }
      LockSupport.parkNanos(random.nextLong(TimeUnit.SECONDS.toNanos(1)));
      server.kill();
      clients.forEach(client -> client.exceptionally(cutOff -> null).join());
      assertThat(announced).hasSizeGreaterThan(before);
      checkAgainstHistory("Bob");
    }
  }

  private void playOn(String address, List<String> cookies) {
    Guest alice = new Guest(address, cookies.get(0));
    Guest bob = new Guest(address, cookies.get(1));
    while (true) {
      alice.startGameWith(bob);
      announced.add(alice.playWith(bob, Cli.X_WINS).path("id").asText());
    }
  }

  /**
   * Most of a run is the JVM starting; the kill is aimed at the part that writes, which begins at
   * the lock.
   */
  private void awaitWriting(Running command) {
    File open = new File("/proc/" + command.pid() + "/fd");
    for (File[] files = open.listFiles(); files != null; files = open.listFiles()) {
      if (Stream.of(files).anyMatch(CrashIT::isTheLock)) {
        return;
      }
    }
  }

  private static boolean isTheLock(File descriptor) {
    try {
      return descriptor.getCanonicalPath().endsWith("/data/.ttt.lock");
    } catch (IOException closed) {
      return false;
    }
  }

  private void checkAgainstHistory(String name) {
    var ttt = new Cli(sandbox.data());
    JsonNode history = ttt.run("history --json --last 9999999 " + name).json();
    List<String> ids = history.findValuesAsText("id");
    long wins = history.findValuesAsText("x").stream().filter(name::equals).count();
    assertThat(new HashSet<>(ids)).hasSameSizeAs(ids);
    assertThat(new HashSet<>(ids).containsAll(announced))
        .as("every announced game is in history")
        .isTrue();
    assertThat(ttt.scores()).contains(name + " " + wins + "-0-" + (ids.size() - wins));
  }
}
