package ttt.store.scores;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineFileTest {
  @Property(seed = "1", tries = 60)
  void readsTheSameLinesInBothDirectionsFromAnyOffset(@ForAll long seed) throws IOException {
    var random = new SplittableRandom(seed);
    List<LineFile.Line> lines = new ArrayList<>();
    var text = new StringBuilder();
    for (int left = random.nextInt(1, 200); left > 0; left--) {
      String raw = "é".repeat(random.nextInt(4) == 0 ? 0 : random.nextInt(3_000));
      if (random.nextInt(3) == 0) {
        raw = random.nextBoolean() ? "id" + raw + "id" : raw + "id";
      }
      lines.add(
          new LineFile.Line(text.length(), raw, left > 1 || raw.isEmpty() || random.nextBoolean()));
      text.append(raw).append(lines.get(lines.size() - 1).ended() ? "\n" : "");
    }
    Path path = Files.writeString(Files.createTempFile("lines", ""), text, ISO_8859_1);
    int first = random.nextInt(lines.size());
    List<LineFile.Line> forward = new ArrayList<>();
    Deque<LineFile.Line> backward = new ArrayDeque<>();
    new LineFile(path).forward(lines.get(first).offset(), forward::add);
    new LineFile(path).backward("", backward::offerFirst);
    Deque<LineFile.Line> found = new ArrayDeque<>();
    new LineFile(path).backward("id", found::offerFirst);
    Files.delete(path);
    assertThat(forward).isEqualTo(lines.subList(first, lines.size()));
    assertThat(backward).containsExactlyElementsOf(lines);
    assertThat(found)
        .containsExactlyElementsOf(
            lines.stream().filter(line -> line.raw().contains("id")).toList());
  }

  @Test
  void aLineLongerThanAnyRecordIsRefused(@TempDir Path folder) throws IOException {
    var file = new LineFile(Files.writeString(folder.resolve("long"), "x".repeat(200_000)));
    assertThatThrownBy(() -> file.forward(0, line -> true))
        .hasMessageContaining("longer than any record");
    assertThatThrownBy(() -> file.backward("", line -> true))
        .hasMessageContaining("longer than any record");
  }
}
