package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("tools")
class CompletionIT extends InSandbox {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "bash#ttt.bash#bash --norc#eval \"$(ttt completion bash)\"",
        "bash#ttt.bash#bash --norc#enable -n compopt; source <(ttt completion bash)",
        "zsh#_ttt#zsh -f#autoload -U compinit; compinit -u; source <(ttt completion zsh)",
        "zsh#_ttt#zsh -f#fpath=($PROJECT/completion $fpath); autoload -U compinit; compinit -u",
        "fish#ttt.fish#fish --no-config#ttt completion fish | source"
      })
  void completesInARealShell(String shell, String file, String start, String load)
      throws IOException {
    assertThat(sandbox.sh("ttt completion " + shell).ok())
        .isEqualTo(Files.readString(Path.of("completion", file)));
    Files.write(
        sandbox.folder().resolve("names"),
        List.of("Mary Ann", "O'Neil", "$(touch pwned)", "Zoë \"Z\" `id`!", "*"));
    sandbox
        .sh("mkdir club && ttt add-player - < names && ttt --data-dir club add-player Elsewhere")
        .ok();
    Map<String, String> completions = new LinkedHashMap<>();
    completions.put("ttt pl\t--pr\tMa\tO\t", "Mary Ann (X) vs O'Neil (O)");
    completions.put("ttt play \\$\tZo\t", "$(touch pwned) (X) vs Zoë \"Z\" `id`! (O)");
    completions.put("ttt play 'Mary \t computer:m\t", "Mary Ann (X) vs computer:medium (O)");
    completions.put("ttt play Mary\\ \t--draw=e\t", "nobody can win ends at once");
    completions.put("ttt play --data-dir cl\t El\t", "Elsewhere (X)");
    try (var terminal = new Tmux(sandbox, start)) {
      terminal.enter(load + "; echo ready$PWD").await("ready/");
      completions.forEach(
          (typed, shown) ->
              terminal
                  .press("C-l")
                  .type(typed)
                  .enter(" --moves '' < /dev/null")
                  .await(shown, "left unfinished"));
    }
    assertThat(sandbox.folder().resolve("pwned")).doesNotExist();
  }
}
