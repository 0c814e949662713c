package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MatchIT extends InSandbox {
  @Test
  void theEnginePlaysUnderTheReferee() {
    assertThat(
            sandbox
                .sh(
                    "ttt match own computer:easy --gomocup 'own=ttt engine' --size 9 --think 2 --json | tail -n 1")
                .ok())
        .contains("\"name\":\"own\",\"wins\":2");
  }

  @Test
  void ctrlCPrintsTheStandingsAndLeavesNoProcess() {
    Running match =
        sandbox.start(
            "exec env --default-signal ttt match stuck computer --json --bot 'stuck=(sleep 600 & echo $! > orphan); mv orphan ready; sleep 600'");
    sandbox.sh("until [ -e ready ]; do sleep 0.05; done; kill -s INT " + match.pid()).ok();
    Sandbox.Run stopped = match.awaitExit();
    assertThat(stopped.exit()).isEqualTo(130);
    assertThat(stopped.out()).startsWith("{\"standings\":").hasLineCount(1);
    assertThat(sandbox.sh("cat /proc/$(cat ready)/cmdline").out()).isEmpty();
  }
}
