package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ttt.platform.WindowsArguments;

class LauncherIT extends InSandbox {
  private static final String UNPACK =
      "mkdir 'my prefix' && tar -xzf \"$PACKAGE\" --strip-components=1 -C 'my prefix' && ";

  /** Stands in for Java, and prints the options that it is given. */
  private static final String FAKE_JAVA =
      """
      mkdir -p jdk/bin && printf '#!/bin/sh\\necho "openjdk version \\\\"$FAKE\\\\" $*"\\n' > jdk/bin/java && chmod +x jdk/bin/java && export JAVA_HOME="$PWD/jdk"
      """;

  @BeforeEach
  void namePackage() {
    sandbox.with("PACKAGE", System.getProperty("package"));
  }

  @Test
  void thePackageRunsThroughALinkFromAPathWithSpaces() {
    assertThat(
            sandbox
                .sh(
                    UNPACK
                        + "mkdir links && ln -s '../my prefix/bin/ttt' links/one && ln -s links/one two && ./two add-player Alice")
                .ok())
        .isEqualTo("Added Alice.\n");
    assertThat(sandbox.folder().resolve("my prefix/share/man/man1/ttt-play.1"))
        .content()
        .contains("resume");
  }

  @Test
  void aPathWithASpaceStillHasItsCache() {
    assertThat(sandbox.sh(UNPACK + whereConfigLoadsFrom("'my prefix'")).ok())
        .contains("shared objects file");
  }

  @Test
  void whereThePackageCannotHoldItsCacheTheUsersFolderDoes() {
    assertThat(
            sandbox
                .sh(
                    UNPACK
                        + "ln -s /nowhere/cache 'my prefix/lib/ttt/cache' && "
                        + whereConfigLoadsFrom("'my prefix'"))
                .ok())
        .contains("shared objects file");
    assertThat(sandbox.folder().resolve(".cache/ttt")).isNotEmptyDirectory();
  }

  @Test
  void underGitBashTheWindowsLauncherGetsEachArgumentWhole() {
    String line =
        sandbox
            .sh(
                UNPACK
                    + """
                    printf '#!/bin/sh\\nprintf %%s "$TTT_ARGUMENTS"\\n' > 'my prefix/bin/ttt.cmd'
                    OS=Windows_NT 'my prefix/bin/ttt' 'a&b' '' 'say "hi"' 'C:\\my club\\' 'a\\"b' Иван
                    """)
            .ok();
    assertThat(WindowsArguments.split(line.strip()))
        .containsExactly("a&b", "", "say \"hi\"", "C:\\my club\\", "a\\\"b", "Иван");
  }

  @Test
  void thePackageHasItsLibrariesLicences() {
    assertThat(
            sandbox
                .sh(
                    UNPACK
                        + "cd 'my prefix/share/doc/ttt/licenses' && cat THIRD-PARTY.txt jackson-core/NOTICE jline/LICENSE")
                .ok())
        .contains("picocli", "Tatu Saloranta", "Redistributions in binary form");
  }

  @Test
  void aBadCacheChangesNothingButSpeed() {
    sandbox.sh(UNPACK + "mv 'my prefix' p").ok();
    Stream.generate(() -> sandbox.start("p/bin/ttt leaderboard --json"))
        .limit(4)
        .toList()
        .forEach(racing -> assertThat(racing.finish()).isEqualTo(new Sandbox.Run(0, "[]\n", "")));
    assertThat(sandbox.sh(whereConfigLoadsFrom("p")).ok()).contains("shared objects file");
    for (String damage :
        List.of(
            "head -c 99999 classes.jsa > part; mv -f part classes.jsa",
            "rm -f classes.jsa; echo junk > classes.jsa",
            "touch -t 200001010000 ../ttt.jar",
            "cd ..; rm -r cache; touch cache")) {
      assertThat(
              sandbox.sh("(cd p/lib/ttt/cache && " + damage + ") && p/bin/ttt leaderboard --json"))
          .as(damage)
          .isEqualTo(new Sandbox.Run(0, "[]\n", ""));
    }
  }

  @Test
  void anInstallOutlivesItsCloneAndCanBeRepeated() {
    sandbox
        .sh(
            """
        mkdir -p clone/target && cd "$PROJECT" && cp -pR pom.xml README.md bin completion docs src "$HOME/clone" && cp "$PACKAGE" "$HOME/clone/target"
        cd && clone/bin/install && clone/bin/install && rm -r clone
        """)
        .ok();
    assertThat(sandbox.sh(".local/bin/ttt play --moves 1,4,2,5,3").ok())
        .endsWith("Winner: Player 1\n");
    assertThat(sandbox.folder().resolve(".local/share/bash-completion/completions/ttt"))
        .hasSameTextualContentAs(Path.of("completion/ttt.bash"));
  }

  @Test
  void aCheckoutBuildsWhenItsJarIsMissingOrStale() {
    String run = "PATH=\"$PWD/tools:$PATH\" clone/bin/ttt add-player --if-missing -";
    sandbox
        .sh(
            """
        mkdir -p tools clone/bin clone/src/main clone/completion && cp "$PROJECT/bin/ttt" clone/bin && touch clone/pom.xml
        printf '#!/bin/sh\\ncat; echo noise; cp "$PROJECT/target/ttt.jar" target\\n' > tools/mvn && chmod +x tools/mvn
        """)
        .ok();
    Sandbox.Run first = sandbox.sh("echo Alice | " + run);
    assertThat(first.ok()).isEqualTo("Added Alice.\n");
    assertThat(first.err()).contains("building");
    assertThat(sandbox.sh(run).err()).isEmpty();
    assertThat(sandbox.sh("touch clone/src/main/New.java && " + run).err()).contains("building");
    assertThat(
            sandbox
                .sh("(cd clone/target && echo torn > ttt.jar && touch build.unfinished) && " + run)
                .ok())
        .contains("Added 0");
  }

  @Test
  void theUsersOwnCollectorAndAFolderNamedJavaDoNoHarm() {
    assertThat(sandbox.sh("JAVA_TOOL_OPTIONS=-XX:+UseG1GC ttt leaderboard --json").ok())
        .isEqualTo("[]\n");
    assertThat(
            sandbox
                .sh(
                    UNPACK
                        + "mkdir java && PATH=$JAVA_HOME/bin:$PATH JAVA_HOME= 'my prefix/bin/ttt' rules && test -x 'my prefix/lib/ttt/cache/java.link'")
                .ok())
        .contains("X goes first");
  }

  @Test
  void namesTheCureWhenJavaIsMissingOrTooOld() {
    assertThat(sandbox.sh(UNPACK + "JAVA_HOME= PATH=/nowhere 'my prefix/bin/ttt'").err())
        .contains("Java 17 or newer is needed");
    Sandbox.Run old = sandbox.sh(FAKE_JAVA + "FAKE=1.8.0 'my prefix/bin/ttt'");
    assertThat(old.exit()).isEqualTo(4);
    assertThat(old.err()).contains("older than Java 17", "JAVA_HOME");
  }

  @Test
  void aJavaThatOnlyOffersToInstallOneCountsAsMissing() {
    assertThat(
            sandbox
                .sh(
                    UNPACK
                        + FAKE_JAVA
                        + "printf '#!/bin/sh\\necho No runtime >&2; exit 1\\n' > jdk/bin/java; 'my prefix/bin/ttt'")
                .err())
        .contains("Java 17 or newer is needed");
  }

  @Test
  void onlyCommandsThatNeverSearchGoWithoutTheOptimizingCompiler() {
    sandbox.sh(UNPACK + "true").ok();
    Predicate<String> brief =
        line ->
            sandbox
                .sh(FAKE_JAVA + "FAKE=17 'my prefix/bin/ttt' " + line)
                .ok()
                .contains("TieredStopAtLevel");
    assertThat(
            List.of(
                "leaderboard --top 3",
                "history --last 50 A",
                "--data-dir analyze config",
                "play A B --moves a1",
                "play --size 4 --moves=a1"))
        .allMatch(brief);
    assertThat(
            List.of(
                "",
                "menu",
                "analyze --size 7",
                "--data-dir d train --games 9",
                "serve --port 0",
                "replay x",
                "history --last 10000",
                "play A B",
                "play --size 4 A --moves a1",
                "play A Computer --moves a1",
                "play --resume --moves a1"))
        .noneMatch(brief);
  }

  private static String whereConfigLoadsFrom(String prefix) {
    return "TTT_JAVA_OPTS=-Xlog:class+load " + prefix + "/bin/ttt config | grep ConfigCommand";
  }
}
