package ttt.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import ttt.match.Background;

/** A process that a test talks to. */
public final class Running {
  /** Only there to end a test that would otherwise hang. */
  static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 90));

  private final Process process;
  private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>();
  private final CompletableFuture<String> errors;
  private boolean ended;

  Running(Process process) {
    this.process = process;
    Background.run(
        () -> {
          try {
            process.inputReader(UTF_8).lines().forEach(line -> lines.add(Optional.of(line)));
          } catch (UncheckedIOException ignored) {
            // The process was killed.
          }
          lines.add(Optional.empty());
        });
    errors =
        CompletableFuture.supplyAsync(
                () -> process.errorReader(UTF_8).lines().collect(Collectors.joining("\n")),
                Background::run)
            .exceptionally(killed -> "");
  }

  public long pid() {
    return process.pid();
  }

  public String readLine() {
    return next().orElseThrow(() -> new AssertionError("The output ended. " + errors.join()));
  }

  public JsonNode readJson() {
    return Sandbox.parse(readLine());
  }

  /** The address on a server's first line. */
  public String readAddress() {
    String line = readLine();
    return line.substring(line.indexOf("http://"));
  }

  public void type(String line) {
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Closes its input, and waits for the rest of its output. */
  public Sandbox.Run finish() {
    try {
      process.getOutputStream().close();
    } catch (IOException ignored) {
      // It has already ended.
    }
    return awaitExit();
  }

  public Sandbox.Run awaitExit() {
    var out = new StringBuilder();
    for (Optional<String> line = next(); line.isPresent(); line = next()) {
      out.append(line.get()).append('\n');
    }
    return new Sandbox.Run(process.onExit().join().exitValue(), out.toString(), errors.join());
  }

  /** As {@code kill -9} does. What it had written can still be read. */
  public void kill() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  private Optional<String> next() {
    try {
      Optional<String> line =
          ended ? Optional.empty() : lines.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
      assertThat((Object) line).as("output of process %d", pid()).isNotNull();
      ended = line.isEmpty();
      return line;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
