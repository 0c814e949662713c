package ttt.cli.completion;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.cli.WithPlayers;
import ttt.terminal.Terminals;

class CompleterTest extends WithPlayers {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ttt re|record rename-player remove-player reset replay recount",
        "ttt play --d|--data-dir --draw",
        "ttt play --draw e|early",
        "ttt config --draw=f|--draw=full",
        "'ttt play --size '|3 4 5 6",
        "ttt play --size 4 Alice b|Bob",
        "'ttt play Alice Bob '|''",
        "'ttt rename-player Alice '|''",
        "ttt reset Alice B|Bob",
        "ttt completion z|zsh",
        "ttt --data-dir d play --dr|--draw",
        "ttt --data-dir d rul|rules",
        "ttt compl|completion"
      })
  void completesFromTheModelAndTheRoster(String line, String words) {
    assertThat(
            ttt.run(Terminals.NONE, InputStream.nullInputStream(), "complete", "--", line)
                .ok()
                .lines())
        .containsExactlyInAnyOrder(words.isEmpty() ? new String[0] : words.split(" ", -1));
  }
}
