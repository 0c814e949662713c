package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import ttt.platform.Platform;

/** A real terminal, with a shell in it. */
final class Tmux implements AutoCloseable {
  private static final String TMUX = "tmux -u -S tmux.socket -f /dev/null ";

  private final Sandbox sandbox;

  Tmux(Sandbox sandbox, String shell) {
    this.sandbox = sandbox;
    run(
        "new-session -d -x 80 -y 24 "
            + Platform.CURRENT.shellWord("env --default-signal PS1='$ ' " + shell)
            + " >/dev/null 2>&1 </dev/null");
  }

  /** Sends keys by tmux's names for them, such as {@code Enter} or {@code C-c}. */
  Tmux press(String keys) {
    run("send-keys " + keys);
    return this;
  }

  Tmux type(String text) {
    return press("-l -- " + Platform.CURRENT.shellWord(text));
  }

  Tmux enter(String line) {
    return type(line).press("Enter");
  }

  /** Clicks a character, counted from 1 at the top left. */
  Tmux click(int column, int row) {
    return type("\033[<0;" + column + ";" + row + "M\033[<0;" + column + ";" + row + "m");
  }

  Tmux resize(int columns, int rows) {
    run("resize-window -x " + columns + " -y " + rows);
    return this;
  }

  /** Waits until the screen shows all of the texts, and returns it. */
  String await(String... texts) {
    long start = System.nanoTime();
    String screen;
    do {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
      screen = run("capture-pane -p -J");
    } while (!Stream.of(texts).allMatch(screen::contains)
        && System.nanoTime() - start < TimeUnit.SECONDS.toNanos(30));
    assertThat(screen).contains(texts);
    return screen;
  }

  String withColours() {
    return run("capture-pane -p -e");
  }

  /** The alternate screen, mouse reporting and a hidden cursor, each as 0 or 1. */
  String modes() {
    return run("display-message -p '#{alternate_on}#{mouse_any_flag}#{?cursor_flag,0,1}'").strip();
  }

  @Override
  public void close() {
    run("kill-server");
  }

  private String run(String command) {
    return sandbox.sh(TMUX + command).ok();
  }
}
