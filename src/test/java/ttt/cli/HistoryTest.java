package ttt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.club.Ids;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.Stamp;
import ttt.club.history.FinishedGame;
import ttt.club.history.Outcome;
import ttt.club.roster.Roster;
import ttt.game.Result;
import ttt.game.Rules;
import ttt.store.scores.JsonRepository;
import ttt.terminal.TextWidth;

class HistoryTest {
  @TempDir Path folder;
  private Cli ttt;

  @BeforeEach
  void addPlayers() {
    ttt = new Cli(folder);
    ttt.run("add-player Alice Bob Carol").ok();
  }

  /** Enters Alice's wins over Bob in a game played elsewhere, on the last second of a day. */
  private void record(String day, List<String> ids) {
    Instant time =
        LocalDate.parse(day).atTime(23, 59, 59).atZone(ZoneId.systemDefault()).toInstant();
    new JsonRepository(folder, Clock.systemUTC(), warning -> {})
        .transact(
            transaction -> {
              transaction.prepareToRecord();
              Roster roster = transaction.roster();
              var seats =
                  new Seats(Seat.of(roster.require("Alice")), Seat.of(roster.require("Bob")));
              var outcome = new Outcome(Result.X, Outcome.Ending.REPORTED);
              transaction.append(
                  ids.stream()
                      .map(
                          id ->
                              new FinishedGame(
                                  id,
                                  new Stamp(time, transaction.stamp().sequence()),
                                  seats,
                                  Rules.of(3, 3),
                                  "",
                                  true,
                                  outcome,
                                  false,
                                  ""))
                      .toList());
              return ids;
            });
  }

  private void record(String day, int games) {
    record(day, Stream.generate(Ids::next).limit(games).toList());
  }

  @ParameterizedTest
  @CsvSource({"21, is 1 more game", "120, are 100 more games", "121, more than 100"})
  void aListCutByDefaultSaysHowManyMoreThereAre(int games, String note) {
    record("2020-03-01", games);
    Sandbox.Run run = ttt.run("history");
    assertThat(run.ok()).hasLineCount(20);
    assertThat(run.err()).contains(note, "--all");
  }

  @ParameterizedTest
  @CsvSource({
    "--all, 25",
    "--last 20, 20",
    "--since 2020-03-01, 25",
    "--until 2020-03-01 --last 3, 3"
  })
  void aListOfAChosenLengthHasNoNote(String options, int length) {
    record("2020-03-01", 25);
    Sandbox.Run run = ttt.run("history --json " + options);
    assertThat(run.json()).hasSize(length);
    assertThat(run.err()).isEmpty();
  }

  @Test
  void aRangeHasBothOfItsDaysAndItsOwnHeadToHead() {
    for (String day :
        List.of("2020-03-03", "2020-03-01", "2020-03-04", "2020-03-02", "2020-02-01")) {
      record(day, 1);
    }
    assertThat(ttt.run("history Alice Bob --since 2020-03-02 --until 2020-03-03").ok())
        .hasLineCount(3)
        .containsSubsequence("2020-03-03", "2020-03-02", "Alice 2, Bob 0");
  }

  @Test
  void aRecordedGameReplaysAsItsResultAlone() {
    record("2020-03-01", List.of("abcd00000000"));
    assertThat(ttt.run("replay abcd").ok().lines())
        .containsExactly(
            "abcd00000000  2020-03-01        Alice (X) beat Bob (O), recorded",
            "",
            "This game was played elsewhere. Congratulations, Alice!",
            "Winner: Alice");
  }

  @ParameterizedTest
  @CsvSource({"a, b, 32", "王, 李, 32", "王, b, 12", "😀, 😎, 20"})
  void aLineFitsEightyColumnsAndKeepsItsId(String first, String second, int length) {
    String names = first.repeat(length) + " " + second.repeat(length);
    ttt.run("add-player " + names).ok();
    String id =
        ttt.run("play --json --moves " + Cli.DRAWN + " " + names).json().path("id").asText();
    String line = ttt.run("history").ok().strip();
    assertThat(line).startsWith(id).contains(first.repeat(4), second.repeat(4), "…");
    assertThat(TextWidth.of(line)).isLessThanOrEqualTo(80);
  }

  @Test
  void aUniqueStartStandsForAnId() {
    record("2020-03-01", List.of("abcd00000000", "abce00000000", "00abcd000000"));
    assertThat(ttt.run("void --yes ABCD").ok()).contains("Voided game abcd00000000.");
    assertThat(ttt.run("replay abcd").err()).contains("has been voided");
  }

  @ParameterizedTest
  @CsvSource({"abcd, abcd10000000 or abcd00000000", "abc, at least four", "bcd0, no game"})
  void aStartThatNamesNoSingleGameIsRefused(String start, String cause) {
    record("2020-03-01", List.of("abcd00000000", "abcd10000000"));
    assertThat(ttt.run("void --yes " + start).err()).contains(cause);
    assertThat(ttt.scores()).startsWith("Alice 2-0-0");
  }

  @Test
  void voidingAPlayerLeavesOnlyTheGamesOfOthers() {
    ttt.beat("Alice", "Bob");
    ttt.beat("Bob", "Carol");
    ttt.beat("Bob", "computer:easy");
    String kept = ttt.beat("Carol", "Alice");
    assertThat(ttt.run("void --player bob --yes").ok()).contains("Voided 3 games of Bob.");
    assertThat(ttt.run("history --json").json().findValuesAsText("id")).containsExactly(kept);
    assertThat(ttt.scores()).contains("Carol 1-0-0", "Alice 0-0-1", "Bob 0-0-0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void",
        "void abcd --player Bob",
        "history --all --last 1",
        "history --csv --json"
      })
  void optionsThatDoNotGoTogetherAreAUsageError(String line) {
    assertThat(ttt.run(line).exit()).isEqualTo(2);
  }
}
