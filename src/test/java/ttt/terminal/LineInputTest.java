package ttt.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.game.RefusedException;

class LineInputTest {
  private static final String LONGEST = "x".repeat(LineInput.MAX_LENGTH);

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void anyLineEndingEndsOneLine(String ending) {
    assertThat(lines(input("a" + ending + ending + "b" + ending))).containsExactly("a", "", "b");
  }

  @Test
  void theLastLineNeedsNoEnding() {
    assertThat(lines(input("a\nb"))).containsExactly("a", "b");
  }

  @Test
  void emptyInputHasNoLines() {
    assertThat(input("").next()).isEmpty();
  }

  @Test
  void readsUtf8() {
    assertThat(input("Zoë 王\n").next()).contains("Zoë 王");
  }

  @Test
  void aLineAtTheLimitIsRead() {
    assertThat(input(LONGEST + "\n").next()).contains(LONGEST);
  }

  @Test
  void aLongerLineIsRefusedAndSkipped() {
    LineInput input = input(LONGEST + "xyz\nb2\n");
    assertThatThrownBy(input::next)
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("4096");
    assertThat(lines(input)).containsExactly("b2");
  }

  private static LineInput input(String text) {
    return new LineInput(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private static List<String> lines(LineInput input) {
    return Stream.generate(input::next)
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .toList();
  }
}
