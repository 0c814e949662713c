package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs transcripts. A line after {@code $} is a command, which goes on after {@code >}; the lines
 * up to the next command or blank line are its output, each either exact or a regular expression,
 * and then its exit code unless that is 0.
 */
class TranscriptIT {
  private static final Pattern CONSOLE_BLOCK = Pattern.compile("(?s)```console\n(.*?)```");

  @TempDir Path folder;

  static Stream<Path> transcripts() {
    return Stream.of(new File("src/test/resources/transcripts").listFiles())
        .map(File::toPath)
        .sorted();
  }

  @ParameterizedTest
  @MethodSource("transcripts")
  void runsAsWritten(Path transcript) throws IOException {
    try (var sandbox = new Sandbox(folder)) {
      Stream.of(Files.readString(transcript).split("\n\n", -1))
          .filter(part -> part.startsWith("$ "))
          .forEach(part -> run(part, sandbox));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/scripting.md", "docs/term.md", "docs/sheets.md"})
  void theExamplesInTheDocsAreTrue(String page) throws IOException {
    List<String> blocks =
        CONSOLE_BLOCK
            .matcher(Files.readString(Path.of(page)))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).isNotEmpty();
    try (var sandbox = new Sandbox(folder)) {
      blocks.forEach(block -> run(block, sandbox));
    }
  }

  @Test
  @Tag("tools")
  void thePythonBotInTheDocsPlays() throws IOException {
    Files.writeString(
        folder.resolve("bot.py"),
        Files.readString(Path.of("docs/matches.md"))
            .replaceFirst("(?s).*```python\n(.*?)```.*", "$1"));
    theExamplesInTheDocsAreTrue("docs/matches.md");
  }

  private static void run(String transcript, Sandbox sandbox) {
    for (String step : transcript.split("(?m)^(?=\\$ )", -1)) {
      Map<Boolean, List<String>> isTyped =
          step.lines().collect(Collectors.partitioningBy(line -> line.matches("[$>] .*")));
      String command =
          isTyped.get(true).stream()
              .map(line -> line.substring(2))
              .collect(Collectors.joining("\n"));
      Sandbox.Run run = sandbox.sh("exec 2>&1\n" + command);
      assertLinesMatch(
          isTyped.get(false),
          (run.out() + (run.exit() == 0 ? "" : "[exit " + run.exit() + "]")).lines().toList(),
          command);
    }
  }
}
