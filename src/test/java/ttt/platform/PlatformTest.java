package ttt.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlatformTest {
  @Test
  void aUnixWordIsQuotedWhole() {
    assertThat(Platform.UNIX.shellWord("it's $(x)")).isEqualTo("'it'\\''s $(x)'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Иван", "C:\\club\\players.json"})
  void aPlainWindowsWordNeedsNoQuotes(String text) {
    assertThat(Platform.WINDOWS.shellWord(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Mary Ann", "O'Neil", "@bob", "a;b"})
  void anotherWindowsWordGetsDoubleQuotes(String text) {
    assertThat(Platform.WINDOWS.shellWord(text)).isEqualTo('"' + text + '"');
  }

  @ParameterizedTest
  @ValueSource(strings = {"$(calc)", "%PATH%", "a\"b", "a&b", "a\u201db"})
  void whatAWindowsShellWouldRunIsLeftBlank(String text) {
    assertThat(Platform.WINDOWS.shellWord(text)).isEqualTo("\"...\"");
  }
}
