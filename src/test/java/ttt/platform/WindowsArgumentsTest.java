package ttt.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsArgumentsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          add-player  Иван ????#add-player|Иван|????
          "Mary Ann" O'Neil#Mary Ann|O'Neil
          --bot x="python bot.py"#--bot|x=python bot.py
          --moves "" a1,a2#--moves||a1,a2
          \\\\server\\club\\ a#\\\\server\\club\\|a
          "C:\\my club\\\\" a#C:\\my club\\|a
          "say \\"hi\\"" "say ""hi"\""#say "hi"|say "hi"
          "never closed#never closed
          """)
  void splitsAsWindowsProgramsDo(String line, String words) {
    assertThat(WindowsArguments.split(line)).containsExactly(words.split("\\|", -1));
  }

  @Test
  void aBlankLineHasNoWords() {
    assertThat(WindowsArguments.split(" \t ")).isEmpty();
  }

  @Property(seed = "1")
  void quotedWordsComeBack(@ForAll List<@Chars({'a', ' ', '"', '\\', '*', 'Я'}) String> words) {
    String line =
        words.stream()
            .map(word -> word.replaceAll("(\\\\*)(\"|$)", "$1$1$2").replace("\"", "\\\""))
            .map(word -> '"' + word + '"')
            .collect(Collectors.joining(" "));
    assertThat(WindowsArguments.split(line)).isEqualTo(words);
  }
}
