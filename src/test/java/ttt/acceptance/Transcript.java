package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Commands with their output. A line after {@code $} is a command, which goes on after {@code >};
 * the lines up to the next command or blank line are its output, each either exact or a regular
 * expression, and then its exit code unless that is 0.
 */
record Transcript(List<String> blocks) {
  private static final Path FOLDER = Path.of("src/test/resources/transcripts");
  private static final Pattern CONSOLE_BLOCK = Pattern.compile("(?s)```console\n(.*?)```");

  /** In the docs, this stands for any game's id. */
  private static final String SAMPLE_ID = "4k7m2p9xw3ca";

  /** What holds on every system, and in the given one's own transcript. */
  static Stream<Path> filesFor(String system) {
    return Stream.concat(
        Stream.of(system + ".txt", "traps.txt", "round-robin.txt").map(FOLDER::resolve),
        Stream.of("README.md", "docs/scripting.md", "docs/term.md", "docs/sheets.md")
            .map(Path::of));
  }

  /** Reads a transcript, or the console examples of a Markdown page. */
  static Transcript read(Path file) throws IOException {
    String text = Files.readString(file);
    return new Transcript(
        file.toString().endsWith(".md")
            ? CONSOLE_BLOCK.matcher(text).results().map(block -> block.group(1)).toList()
            : Stream.of(text.split("\n\n", -1)).filter(part -> part.startsWith("$ ")).toList());
  }

  void check(Sandbox sandbox) {
    assertThat(blocks).isNotEmpty();
    for (String block : blocks) {
      for (String step : block.split("(?m)^(?=\\$ )", -1)) {
        check(step, sandbox);
      }
    }
  }

  private static void check(String step, Sandbox sandbox) {
    Map<Boolean, List<String>> isTyped =
        step.lines().collect(Collectors.partitioningBy(line -> line.matches("[$>] .*")));
    String command =
        isTyped.get(true).stream().map(line -> line.substring(2)).collect(Collectors.joining("\n"));
    Sandbox.Run run = sandbox.sh("exec 2>&1\n" + command);
    assertLinesMatch(
        isTyped.get(false).stream().map(Transcript::withAnyId).toList(),
        (run.out() + (run.exit() == 0 ? "" : "[exit " + run.exit() + "]")).lines().toList(),
        command);
  }

  private static String withAnyId(String line) {
    return line.contains(SAMPLE_ID) ? Pattern.quote(line).replace(SAMPLE_ID, "\\E\\w+\\Q") : line;
  }
}
