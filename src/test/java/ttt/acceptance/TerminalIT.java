package ttt.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
class TerminalIT extends InSandbox {
  private static final String CHECK =
      "echo \"exit $? $(stty -a | grep -ow -e -*icanon -e -*echo | xargs)\"";

  private Tmux terminal;

  @BeforeEach
  void openTerminal() {
    sandbox.sh("ttt add-player Alice Bob && ttt config --max-size 26").ok();
    terminal = new Tmux(sandbox, "bash --norc");
    terminal.await("$");
  }

  @AfterEach
  void closeTerminal() {
    terminal.close();
  }

  @Test
  void arrowsClicksAndTypingAllPlayAndOneKeyStartsARematch() {
    terminal.enter("ttt play Alice Bob").await("Alice (X) to move", "┃>   _   <┃");
    terminal.press("Left Left Left Down Down F5 Enter").await("Alice (X) played a1");
    terminal.click(9, 11).await("Bob (O) played a2", "▄▀▀▀▄");
    terminal.type("b1x").press("BSpace Enter").await("Alice (X) played b1", "┃[   █   ]┃");
    terminal.enter("b1").await("already taken");
    terminal
        .type("5\rc1\r")
        .await(
            "Congratulations, Alice!", "┃*   █   *┃*   █   *┃*   █   *┃", "Score 1-0", "Press r");
    assertThat(terminal.withColours()).contains("\033[35m");
    terminal.press("r").await("Bob (X) vs Alice (O)   Score 0-1");
    terminal.enter("resign").await("Score 0-2");
    terminal.press("q").await("Winner: Alice\n$", "┏━━━┳");
    assertThat(terminal.modes()).isEqualTo("000");
    terminal.enter("ttt leaderboard").await("2      0       0  100.00  ████████████████████");
  }

  @Test
  void keysTypedAheadAreNotLostEvenWhileTheComputerThinks() {
    terminal
        .type("ttt play --size 6 --win-length 4 Alice computer:easy --seed 1\ra1\ra2\ra3\ra4\r")
        .await("Congratulations, Alice!", "Press r");
    terminal.press("r").await("computer:easy (X) vs Alice (O)   Score 0-1");
  }

  @Test
  void aBestOfKeepsItsScoreInViewAndCongratulatesTheWinner() {
    terminal
        .type("ttt match Alice Bob --best-of 3\rresign\r")
        .await("Game 1 of 3: Alice 0, Bob 1", "Enter for the next game");
    terminal.press("Enter").await("Bob (X) vs Alice (O)   Game 2 of 3: Alice 0, Bob 1");
    terminal.type("a1\rresign\r").await("Final standings", "Bob wins the match.");
  }

  @Test
  void wideNamesSurviveARematch() {
    terminal.type("ttt add-player Mum '李 雷' && ttt play Mum '李 雷'\rresign\r").await("Press r");
    terminal.press("r").await("李 雷 (X) vs Mum (O)   Score 1-0");
  }

  @Test
  void theTerminalIsRestoredAfterCtrlZAndCtrlC() {
    terminal.enter("ttt play Alice Bob").enter("b2").await("played b2");
    terminal.press("C-z").await("Stopped");
    assertThat(terminal.modes()).isEqualTo("000");
    terminal.enter("fg").await("Bob (O) to move");
    terminal.enter("a1").await("played a1");
    terminal.press("C-c").await("┃[O]┃", "┛\n$");
    assertThat(terminal.enter(CHECK).await("exit 130 icanon echo")).doesNotContain("could not");
    assertThat(terminal.modes()).isEqualTo("000");
    terminal.enter("ttt play --resume").await("played a1");
  }

  @Test
  void aBoardTooLargeForTheWindowScrollsAndResizingRedraws() {
    terminal.enter("NO_COLOR=1 ttt play --size 26").await("14 ┃", ">_<");
    terminal.press("End " + "Up ".repeat(20) + "Enter").await("played z26", "26 ╏", ">X<┃");
    assertThat(terminal.withColours()).doesNotContain("\033[3");
    terminal.resize(100, 40).await(" 1 ┃", "26 ┃", "a  b");
    terminal.resize(20, 8).await("     w  x  y  z");
    terminal.enter("a1").await(">O<", "\n>");
  }

  @Test
  void plainDumbAndWholeGamesNeverTakeTheScreenOrAsk() {
    terminal.enter("ttt play --moves 1,4,2,5,3; echo done $?").await("Winner: Player 1\ndone 0");
    terminal.enter("clear; ttt play --plain; echo done $?").await("your move");
    assertThat(terminal.modes()).isEqualTo("000");
    terminal.enter("resign").await("Winner: Player 2\ndone 0");
    terminal.enter("clear; ttt play --plain; echo done $?").await("your move");
    terminal.press("C-c").await("^C\ndone 130");
    terminal.enter("clear; TERM=dumb ttt --help; echo done $?").await("done 0");
    assertThat(terminal.withColours()).doesNotContain("\033");
    terminal.enter("clear; ttt reset | cat").await("[y/N]");
    terminal.enter("y").await("Reset the scores of all players.");
  }

  @Test
  void theMenuLeadsIntoAGameAndItsReplay() {
    terminal
        .type("ttt; " + CHECK + "\r3\r100% !sure\r1\r1\r2\r5\r8\r1\r9\r3\r7\rq14\r1\r")
        .await("Before the first move");
    terminal.press("Right Right").await("Move 2 of 6", "b1 threw away a draw");
    terminal.press("Down").await("Winner: Bob");
    terminal.type("q4\r").await("100% !sure  ", "Your choice:");
    terminal.press("C-d").await("exit 0 icanon echo");
  }

  @Test
  void theMenuShowsAWholeClassWithoutScrollingAnyoneAway() {
    terminal.resize(80, 24).enter("ttt add-player $(seq -f Pupil%g 11 36) >/dev/null; ttt");
    terminal.await("Games", "Reset and remove", "Your choice:");
    terminal.enter("4").await("Name", "Alice", "Press Enter for more");
    terminal.press("Enter").await("Pupil36", "Your choice");
    terminal.enter("1").await(" 1  Alice", "Pupil36", "computer:hard", "Who plays X");
  }

  @Test
  void withoutItsNativeLibraryTheGameIsPlayedLineByLine() {
    terminal.enter("TTT_JAVA_OPTS=-Djava.io.tmpdir=/dev/null ttt play").await("your move");
    assertThat(terminal.enter("resign").await("Winner: Player 2")).doesNotContain("jline", "JLine");
  }

  @Test
  void anUnknownTerminalIsTakenForAnXterm() {
    terminal.enter("TERM=xterm-unheard-of ttt play").await("to move");
    assertThat(terminal.modes()).startsWith("11");
    assertThat(terminal.enter("q").await("unfinished")).doesNotContain("Exception");
  }

  @Test
  void ctrlLRepaints() {
    terminal.enter("tty > tty; ttt play").await("to move");
    sandbox.sh("printf '\\033[2Jnoise' > \"$(cat tty)\"").ok();
    terminal.await("noise");
    assertThat(terminal.press("C-l").await("to move")).doesNotContain("noise");
  }

  @Test
  void aLongSearchShowsProgress() {
    terminal.enter("ttt analyze --size 8 --win-length 5 --think 600").await("Searching", "%");
  }
}
