package ttt.bot;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import ttt.platform.Platform;

/** A shell command with everything that it starts. */
final class ProcessTree {
  /**
   * Where there is one, it puts the command in a process group of its own. That also holds children
   * whose parent has exited, and keeps a terminal's Ctrl-C from them.
   */
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  private static final boolean HAS_GROUP = !Platform.isWindows() && Files.isExecutable(SETSID);

  private final Process process;
  private final Set<ProcessHandle> descendants = new HashSet<>();
  private boolean killed;

  /** Starts the command, with its error stream as ours. */
  ProcessTree(String command) {
    process = start(inShell(command).redirectError(ProcessBuilder.Redirect.INHERIT));
  }

  private static ProcessBuilder inShell(String command) {
    if (Platform.isWindows()) {
      // In a variable, since Java would quote an argument in a way that cmd does not undo.
      var cmd = new ProcessBuilder("cmd", "/d", "/c", "%TTT_BOT_COMMAND%");
      cmd.environment().put("TTT_BOT_COMMAND", command);
      return cmd;
    }
    return HAS_GROUP
        ? new ProcessBuilder(SETSID.toString(), "sh", "-c", command)
        : new ProcessBuilder("sh", "-c", command);
  }

  InputStream output() {
    return process.getInputStream();
  }

  OutputStream input() {
    return process.getOutputStream();
  }

  /** The command's exit code, if it ends within the time. */
  OptionalInt awaitExit(Duration time) {
    process.onExit().completeOnTimeout(process, time.toMillis(), TimeUnit.MILLISECONDS).join();
    return process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
  }

  /** Once the command has exited, nothing else leads to a child that has left its group. */
  synchronized void noteDescendants() {
    process.descendants().forEach(descendants::add);
  }

  synchronized void kill() {
    if (killed) {
      return;
    }
    killed = true;
    noteDescendants();
    // Through the handle, since the process itself would first wait to close a pipe that is full.
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    if (HAS_GROUP) {
      start(
              new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + process.pid())
                  .redirectError(ProcessBuilder.Redirect.DISCARD))
          .onExit()
          .join();
    }
    process.onExit().join();
  }

  private static Process start(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new BotException("Cannot start a bot: " + e.getMessage(), e);
    }
  }
}
