package ttt.cli.completion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The shells that have a completion script. */
enum Shell {
  BASH("ttt.bash"),
  ZSH("_ttt"),
  FISH("ttt.fish");

  private final String file;

  Shell(String file) {
    this.file = file;
  }

  /** The script from {@code completion/}, which the build puts into the jar. */
  String script() {
    try (InputStream in = requireNonNull(Shell.class.getResourceAsStream("/completion/" + file))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
