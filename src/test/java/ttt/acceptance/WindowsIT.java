package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The zip package on a Windows JDK under Wine, as {@code .ci/wine} sets them up. */
@EnabledIfSystemProperty(named = "windows.jdk", matches = ".+")
class WindowsIT extends InSandbox {
  @TempDir static Path installed;

  @BeforeAll
  static void install() {
    try (var prefix = new Sandbox(installed)) {
      prefix
          .with("ZIP", System.getProperty("package").replace(".tar.gz", ".zip"))
          .sh(
              """
              "$JAVA_HOME/bin/jar" xf "$ZIP" && mv ttt-* 'my games (x86)' && mkdir bin
              printf '#!/bin/sh\\nexec wine cmd /c ttt "$@"\\n' > bin/ttt && chmod +x bin/ttt
              """)
          .ok();
    }
  }

  @BeforeEach
  void useWine() {
    Stream.of("WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")
        .forEach(name -> sandbox.with(name, System.getenv(name)));
    sandbox
        .with("PATH", installed.resolve("bin") + ":" + System.getenv("PATH"))
        .with("WINEPATH", inWine(installed.resolve("my games (x86)/bin")))
        .with("JAVA_HOME", inWine(Path.of(System.getProperty("windows.jdk"))))
        // Newer JDKs warn of the calls that Wine lacks.
        .with("TTT_JAVA_OPTS", "-XX:-PrintWarnings")
        .with("TTT_DATA_DIR", inWine(sandbox.data()));
  }

  static Stream<Path> transcripts() {
    return Transcript.filesFor("windows");
  }

  @ParameterizedTest
  @MethodSource("transcripts")
  void runsAsWritten(Path file) throws IOException {
    Transcript.read(file).check(sandbox);
  }

  @Test
  void aReaderHoldsUpNoWriter() {
    sandbox.sh("ttt add-player Ann Bo").ok();
    Stream.generate(
            () ->
                sandbox.start(
                    "for i in 1 2 3 4; do ttt record Ann Bo --drawn && ttt leaderboard; done"))
        .limit(4)
        .toList()
        .forEach(racing -> assertThat(racing.finish().err()).isEmpty());
    assertThat(sandbox.score("Ann")).isEqualTo("0-16-0");
  }

  @Test
  void aServerScoresAGameAndKeepsItsSecretsPrivate() throws IOException {
    String address = sandbox.start("exec ttt serve --port 0").readAddress();
    Running ivan = sandbox.start("ttt join " + address + " Иван --json");
    Running zoe =
        sandbox.start("ttt join " + ivan.readJson().path("link").asText() + " Zoë --json");
    List.of("a1", "b1", "c1").forEach(ivan::type);
    List.of("a2", "b2").forEach(zoe::type);
    ivan.awaitExit().ok();
    zoe.awaitExit().ok();
    assertThat(sandbox.score("Иван")).isEqualTo("1-0-0");
    // Wine gives the system's own access as the group's.
    for (String secret : List.of("sign-ins.json", "keyring.json")) {
      assertThat(Files.getPosixFilePermissions(sandbox.data().resolve(secret)))
          .doesNotContain(PosixFilePermission.OTHERS_READ);
    }
  }

  private static String inWine(Path path) {
    Path driveC = Path.of(System.getenv("WINEPREFIX"), "drive_c");
    return (path.startsWith(driveC) ? "C:/" + driveC.relativize(path) : "Z:" + path)
        .replace('/', '\\');
  }
}
