package ttt.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The transcripts, and the examples in the docs. */
class TranscriptIT extends InSandbox {
  static Stream<Path> transcripts() {
    return Transcript.filesFor("unix");
  }

  @ParameterizedTest
  @MethodSource("transcripts")
  void runsAsWritten(Path file) throws IOException {
    Transcript.read(file).check(sandbox);
  }

  @Test
  @Tag("tools")
  void thePythonBotInTheDocsPlays() throws IOException {
    Path page = Path.of("docs/matches.md");
    Files.writeString(
        sandbox.folder().resolve("bot.py"),
        Files.readString(page).replaceFirst("(?s).*```python\n(.*?)```.*", "$1"));
    Transcript.read(page).check(sandbox);
  }
}
