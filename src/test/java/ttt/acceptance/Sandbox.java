package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A folder in which real processes run the real launcher, with a home and a data folder of their
 * own.
 */
public final class Sandbox implements AutoCloseable {
  public static final Path PROJECT = Path.of("").toAbsolutePath();

  private final Path folder;
  private final Map<String, String> environment = new HashMap<>();
  private final List<Running> started = new CopyOnWriteArrayList<>();

  public Sandbox(Path folder) {
    this.folder = folder;
    environment.putAll(
        Map.of(
            "HOME",
            folder.toString(),
            "TTT_DATA_DIR",
            data().toString(),
            "PROJECT",
            PROJECT.toString(),
            "JAVA_HOME",
            System.getProperty("java.home"),
            "PATH",
            PROJECT.resolve("bin") + ":" + System.getenv("PATH"),
            "LANG",
            "C.UTF-8",
            "TZ",
            "UTC"));
  }

  /** How a script ended. */
  public record Run(int exit, String out, String err) {
    /** The output of a script that must have succeeded. */
    public String ok() {
      assertThat(exit).as("exit code, after: %s%s", out, err).isZero();
      return out;
    }

    public JsonNode json() {
      return parse(ok());
    }
  }

  public static JsonNode parse(String json) {
    try {
      return new ObjectMapper().readTree(json);
    } catch (IOException e) {
      throw new AssertionError(json, e);
    }
  }

  public Path folder() {
    return folder;
  }

  public Path data() {
    return folder.resolve("data");
  }

  public Sandbox with(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  /** Runs a shell script with no input. */
  public Run sh(String script) {
    return start(script).finish();
  }

  /** Starts a shell script. Begin it with {@code exec} to signal the program itself. */
  public Running start(String script) {
    // In a file, since a JVM in the C locale would garble the script as an argument.
    try {
      Path file = Files.writeString(Files.createTempFile(folder, ".script", ""), script);
      var builder = new ProcessBuilder("sh", file.toString()).directory(folder.toFile());
      builder.environment().clear();
      builder.environment().putAll(environment);
      var running = new Running(builder.start());
      started.add(running);
      return running;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A player's wins, draws and losses, such as {@code 2-1-0}. */
  public String score(String name) {
    for (JsonNode row : sh("ttt leaderboard --all --json").json()) {
      if (row.path("name").asText().equals(name)) {
        return row.path("wins") + "-" + row.path("draws") + "-" + row.path("losses");
      }
    }
    throw new AssertionError("No player " + name);
  }

  @Override
  public void close() {
    started.forEach(Running::kill);
  }
}
