package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;

class MatchTest {
  private static final String X_WINS = Cli.X_WINS.replace(',', '\n') + "\n";
  private static final String X_RESIGNS = "resign\n";

  @TempDir Path folder;
  private Cli ttt;

  @BeforeEach
  void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Mia Leo").ok();
  }

  private static List<JsonNode> lines(Sandbox.Run run) {
    return run.ok().lines().map(Sandbox::parse).toList();
  }

  @Test
  void aBestOfAlternatesSidesAndStopsOnceItIsDecided() {
    assertThat(ttt.run("match Mia Leo --best-of 5", X_WINS + X_RESIGNS + X_WINS).ok())
        .contains("Game 2 of 5: Mia 1, Leo 0\nLeo (X) vs Mia (O)", "Game 3 of 5: Mia 3, Leo 0")
        .doesNotContain("Game 4")
        .endsWith("Mia wins the match. Congratulations!\n");
    assertThat(ttt.scores()).isEqualTo("Mia 3-0-0, Leo 0-0-3");
  }

  @Test
  void theTrainedLevelTeachesItselfAndThenRepeatsItsGames() {
    String match = "match computer:trained computer:tricky --games 6 --seed 3 --json";
    List<JsonNode> first = lines(ttt.run(match));
    assertThat(folder.resolve("trained-3-3.model")).exists();
    assertThat(lines(ttt.run(match)))
        .map(game -> game.path("moves"))
        .isEqualTo(first.stream().map(game -> game.path("moves")).toList());
  }

  @Test
  void aSeriesThatIsLeftShowsTheStandingsSoFar() {
    Sandbox.Run left = ttt.run("match Mia Leo", X_WINS + "quit\n");
    assertThat(left.exit()).isEqualTo(3);
    assertThat(left.out()).contains("Standings so far").doesNotContain("wins the match");
  }

  @Test
  void onlyGamesWithAPersonAreStored() {
    assertThat(ttt.run("match Mia computer:easy computer --games 1", X_RESIGNS + X_RESIGNS).ok())
        .contains("Won-drawn-lost against");
    assertThat(ttt.run("history --json").json().findValuesAsText("x"))
        .containsExactly("Mia", "Mia");
  }

  @Test
  void computersNeedNoDataFolderAndHaveNoLimitOnSize() {
    new Cli(folder.resolve("absent")).run("match computer:easy computer:easy --size 9").ok();
    assertThat(folder.resolve("absent")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--games 40", "--best-of 21"})
  void aSeedRepeatsAMatchWhateverTheNumberOfJobs(String length) {
    String match =
        "match computer:easy computer:medium computer --json --seed 7 " + length + " --jobs ";
    assertThat(ttt.run(match + 3).ok()).isEqualTo(ttt.run(match + 1).ok());
  }

  @Test
  void jsonEndsWithTheStandingsInWhichEqualsShareARank() {
    assertThat(ttt.run("match computer computer --json").ok())
        .hasLineCount(3)
        .endsWith(
            """
        {"standings":[{"rank":1,"name":"computer:hard","wins":0,"draws":2,"losses":0,"points":1},\
        {"rank":1,"name":"computer:hard (2)","wins":0,"draws":2,"losses":0,"points":1}],"elo":0.0,"eloError":0.0}
        """);
  }

  @Test
  void eachOpeningIsPlayedFromBothSides() throws IOException {
    Path file = Files.writeString(folder.resolve("openings"), "\ufeffa1b2\r\n\r\nc3 c1\r\n");
    assertThat(
            lines(ttt.run("match computer:easy computer --json --openings " + file)).subList(0, 4))
        .map(game -> game.path("x").asText() + " " + game.path("moves").get(0).asText())
        .containsExactly(
            "computer:easy a1", "computer:hard a1", "computer:easy c3", "computer:hard c3");
  }

  @Test
  void aBadOpeningIsNamedByItsLine() throws IOException {
    Path file = Files.writeString(folder.resolve("openings"), "a1\nb2 b2\n");
    assertThat(ttt.run("match computer computer --openings " + file).err())
        .contains("line 2", "taken");
  }

  @Test
  void pairingsAreASheetInWhichNoNameIsAFormula() {
    ttt.run("add-player =Ann").ok();
    assertThat(ttt.run("match --pairings --games 1").ok().replaceAll("\\w{12},", ""))
        .isEqualTo("\ufeffid,round,x,o,result\n1,Leo,'=Ann,\n2,Mia,'=Ann,\n3,Mia,Leo,\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "match Mia|2|number of seats",
        "match Mia mia|1|named twice",
        "match Mia Leon|1|Did you mean",
        "match Mia Leo --games 0|2|--games",
        "match Mia Leo --games 2 --best-of 3|2|not both",
        "match Mia Leo --size 9|2|--max-size",
        "match computer computer --jobs 0|2|--jobs",
        "match a computer --bot a|2|NAME=COMMAND",
        "match computer computer --bot a=true|2|no seat",
        "match computer computer --openings absent|4|no such file"
      })
  void aRefusalNamesItsCause(String line, int exit, String cause) {
    Sandbox.Run refused = ttt.run(line);
    assertThat(refused.exit()).isEqualTo(exit);
    assertThat(refused.err()).contains(cause);
  }
}
