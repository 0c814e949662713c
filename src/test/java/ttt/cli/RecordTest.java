package ttt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.cli.commands.Exit;
import ttt.cli.commands.results.HistorySheet;
import ttt.club.history.History;
import ttt.game.Dates;
import ttt.store.scores.JsonRepository;
import ttt.terminal.Console;
import ttt.terminal.Terminals;

class RecordTest {
  private static final String NO_GAMES = "Ann 0-0-0, Bob 0-0-0";

  @TempDir Path folder;
  private Cli ttt;

  @BeforeEach
  void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Ann Bob").ok();
  }

  @Test
  void aGameIsRecordedAtNoonOfItsDay() {
    ttt.run("record Ann Bob --winner bob --date 25.3.2020").ok();
    JsonNode game = history().get(0);
    assertThat(game.path("ending").asText()).isEqualTo("reported");
    assertThat(game.path("moves")).isEmpty();
    assertThat(Instant.parse(game.path("finishedAt").asText()))
        .isEqualTo(
            LocalDate.of(2020, 3, 25).atTime(12, 0).atZone(ZoneId.systemDefault()).toInstant());
    assertThat(ttt.scores()).isEqualTo("Bob 1-0-0, Ann 0-0-1");
  }

  @Test
  void aGameFromBeforeAResetIsLeftOutOfThatScore() {
    ttt.run("reset --yes Ann").ok();
    assertThat(ttt.run("record Ann Bob --winner Bob --date 2020-03-01").err())
        .contains("reset", "score of Ann.");
    assertThat(ttt.scores()).isEqualTo("Bob 1-0-0, Ann 0-0-0");
  }

  @ParameterizedTest
  @CsvSource({
    "Ann Bob, 2, either --winner",
    "Ann Bob --drawn --winner Ann, 2, either --winner",
    "Ann --drawn, 2, two players",
    "Ann Bob --csv -, 2, come from the sheet",
    "Ann Bob --drawn --repeats add, 2, goes with --csv",
    "--csv - --encoding klingon, 2, no encoding",
    "Ann Ann --drawn, 1, both sides",
    "Ann Bbo --drawn, 1, Did you mean",
    "Ann Bob --winner computer, 1, one of the two",
    "Ann Bob --drawn --date 2999-01-01, 1, future"
  })
  void aBadCommandIsRefused(String options, int exit, String cause) {
    Sandbox.Run run = ttt.run("record " + options);
    assertThat(run.err()).contains(cause);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource({
    "x, 1-0-0",
    "ann, 1-0-0",
    "1 – 0, 1-0-0",
    "O, 0-0-1",
    "0-1, 0-0-1",
    "Bob, 0-0-1",
    "Draw, 0-1-0",
    "1/2-1/2, 0-1-0",
    "½–½, 0-1-0"
  })
  void readsEverySpellingOfAResult(String result, String score) {
    record("x,o,result\nAnn,Bob," + result).ok();
    assertThat(ttt.scores()).contains("Ann " + score);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ",,Ann,Bbo,X,|o|Did you mean \"Bob\"",
        ",,,Bob,X,|x|missing",
        ",,Ann,Ann,X,|o|both sides",
        ",,Ann,Bob,won,|result|not a result",
        ",,Ann,Bob,Jan-00,|result|turned into a date",
        ",,O,Bob,O,|result|ambiguous",
        ",03/04/2020,Ann,Bob,X,|date|ambiguous",
        ",2999-01-01,Ann,Bob,X,|date|future",
        ",,Ann,Bob,O,a1 a2 b1 b2 c1|moves|end in a win for X",
        ",,Ann,Bob,X,a1 a2|moves|do not end",
        ",,Ann,Bob,X,a1 a1|moves|already taken",
        "1,,Ann,Bob,O,|id|Line 3",
        ",,Ann,\"Bob,X,|4|quotation mark",
        ",,Lee, Ann,Bob,X,a1|7|more cells"
      })
  void aBadRowIsNamedAndNothingIsStored(String row, String column, String cause) {
    Sandbox.Run run = record("id,date,x,o,result,moves\n\n1,,Ann,Bob,X,\"\n\"\n" + row);
    assertThat(run.err()).startsWith("Line 5, column " + column + ":").contains(cause);
    assertThat(run.exit()).isEqualTo(Exit.REFUSED);
    assertThat(ttt.scores()).isEqualTo(NO_GAMES);
  }

  @ParameterizedTest
  @CsvSource({"25/03/2020, 2020-04-03", "03/25/2020, 2020-03-04"})
  void theRestOfTheColumnSettlesADate(String other, LocalDate day) {
    record("date,x,o,result\n03/04/2020,Ann,Bob,X\n" + other + ",Ann,Bob,").ok();
    assertThat(Dates.day(history().get(0).path("finishedAt").asText())).isEqualTo(day);
  }

  @Test
  void aSheetReadTwiceCountsOnce() {
    String sheet = "id,x,o,result\nA,Ann,Bob,X\na,Ann,Bob,X\n0123456789ab,Bob,Ann,draw";
    record(sheet).ok();
    assertThat(record(sheet).ok()).contains("Recorded 0 games", "3 rows recorded before");
    assertThat(ttt.scores()).isEqualTo("Ann 1-1-0, Bob 0-1-1");
  }

  @Test
  void anOldSheetMayNameThoseWhoWereRenamedOrRemoved() {
    String sheet = "id,x,o,result\n1,Ann,Bob,X\n2,Bob,Ann,";
    record(sheet).ok();
    ttt.run("rename-player Ann Anna").ok();
    ttt.run("remove-player --yes Bob").ok();
    assertThat(record(sheet).ok()).contains("1 row recorded before");
  }

  @ParameterizedTest
  @ValueSource(strings = {"7", "0123456789ab"})
  void aResultIsCorrectedAfterAVoid(String id) {
    String row = "id,x,o,result\n" + id + ",Ann,Bob,";
    record(row + "X").ok();
    String game = history().get(0).path("id").asText();
    assertThat(record(row + "O").err()).contains("column result", "ttt void " + game);
    ttt.run("void --yes " + game).ok();
    assertThat(record(row + "X").ok()).contains("Recorded 0 games", "1 row whose game was voided");
    record(row + "O").ok();
    record(row + "O").ok();
    assertThat(ttt.scores()).isEqualTo("Bob 1-0-0, Ann 0-0-1");
  }

  @ParameterizedTest
  @CsvSource({"'', 2", "' --repeats skip', 3", "' --repeats add', 5"})
  void rowsWithoutIdsRepeatAsOftenAsTheyWereRecorded(String option, int wins) {
    record("date,x,o,result\n" + "2020-03-01,Ann,Bob,X\n".repeat(2)).ok();
    Sandbox.Run run =
        ttt.run(
            "record --csv -" + option,
            "date,x,o,result\n" + "1 March 2020,ann,bob,1-0\n".repeat(3));
    assertThat(run.err().contains("--repeats skip")).isEqualTo(option.isEmpty());
    assertThat(ttt.scores()).startsWith("Ann " + wins + "-0-0");
  }

  @Test
  void readingASheetAgainCompletesAnAppendThatWasCutShort() throws IOException {
    String sheet = "x,o,result\n" + "Ann,Bob,X\n".repeat(10);
    record("x,o,result").ok();
    byte[] players = Files.readAllBytes(folder.resolve("players.json"));
    record(sheet).ok();
    byte[] history = Files.readAllBytes(folder.resolve("history.jsonl"));
    Files.write(folder.resolve("players.json"), players);
    Files.write(folder.resolve("history.jsonl"), Arrays.copyOf(history, history.length / 2));
    ttt.run("record --csv - --repeats skip", sheet).ok();
    assertThat(ttt.scores()).isEqualTo("Ann 10-0-0, Bob 0-0-10");
  }

  @Test
  void historyIsReadBackWholeByAnotherClub(@TempDir Path elsewhere) {
    ttt.run("add-player =Zoë O draw").ok();
    ttt.run("config --max-size 9").ok();
    ttt.beat("O", "=Zoë");
    ttt.run("play draw Ann --moves " + Cli.DRAWN).ok();
    ttt.run("play --moves " + Cli.X_WINS).ok();
    ttt.run("play Ann computer:easy --moves " + Cli.X_WINS).ok();
    ttt.run("play Ann Bob --size 9 --win-length 5 --plain", "e5\nresign\ny\n").ok();
    ttt.run("record Ann Bob --drawn --date 2020-03-01").ok();
    ttt.run("record Bob Ann --winner Ann --date 2020-03-01").ok();
    String sheet = export(folder);
    assertThat(sheet).contains("'=Zoë", "resigned").hasLineCount(8);

    var other = new Cli(elsewhere);
    other.run("add-player Ann Bob =Zoë O draw").ok();
    other.run("record --csv -", sheet).ok();
    assertThat(export(elsewhere)).isEqualTo(sheet);
    assertThat(other.scores()).isEqualTo(ttt.scores());
    assertThat(record(sheet).ok()).contains("7 rows recorded before");
  }

  private static String export(Path club) {
    var out = new ByteArrayOutputStream();
    var console = new Console(InputStream.nullInputStream(), out, out, Terminals.NONE, Map.of());
    new History(new JsonRepository(club, Clock.systemUTC(), console::complain))
        .latest(100)
        .forEach(HistorySheet.printer(console));
    console.flush();
    return out.toString(UTF_8);
  }

  private Sandbox.Run record(String sheet) {
    return ttt.run("record --csv -", sheet);
  }

  private JsonNode history() {
    return ttt.run("history --json").json();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Alice,Bob,absent", "Alice,Nobody,X"})
  void severalBadRowsAreNamedAtOnce(String row) {
    assertThat(ttt.run("record --csv -", "x,o,result\n" + (row + "\n").repeat(11)).err())
        .contains("Line 2,", "Line 11,", "The rest of the sheet was not checked.")
        .doesNotContain("Line 12,");
  }
}
