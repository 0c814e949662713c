package ttt.terminal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import ttt.terminal.Console;
import ttt.terminal.Terminals;

/** Captures what a report prints, without colour. */
final class Printed {
  private Printed() {}

  static List<String> lines(Terminals terminals, Consumer<Console> report) {
    var out = new ByteArrayOutputStream();
    try (var console =
        new Console(
            InputStream.nullInputStream(),
            out,
            OutputStream.nullOutputStream(),
            terminals,
            Map.of("TERM", "xterm", "NO_COLOR", "1"))) {
      report.accept(console);
      console.flush();
    }
    return out.toString(UTF_8).lines().toList();
  }
}
