package ttt.match.series;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.ai.Level;
import ttt.club.Score;
import ttt.club.Seat;

class TournamentTest {
  @Property(seed = "1", tries = 40)
  void everyPairMeetsOnceAndNobodyPlaysTwiceInARound(
      @ForAll @IntRange(min = 2, max = 41) int count) {
    var tournament =
        new Tournament(
            Collections.nCopies(count, new Seat.Computer(Level.EASY)), 1, false, List.of());
    List<Tournament.Pair> pairs = tournament.pairs();
    assertThat(pairs)
        .hasSize(count * (count - 1) / 2)
        .allMatch(pair -> pair.first() < pair.second() && pair.second() < count);
    assertThat(pairs).map(pair -> List.of(pair.first(), pair.second())).doesNotHaveDuplicates();
    assertThat(
            pairs.stream()
                .flatMap(
                    pair ->
                        Stream.of(
                            pair.round() + " " + pair.first(), pair.round() + " " + pair.second())))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "50, 0, 50, 0.0, 69.0",
    "75, 0, 25, 190.8, 81.2",
    "0, 9, 0, 0.0, 0.0",
    "9, 0, 0, , ",
    "0, 0, 0, , ",
    "2, 0, 1, 120.4, "
  })
  void anEloDifferenceIsNullWhereItIsNotFinite(
      long wins, long draws, long losses, Double lead, Double margin) {
    assertThat(EloDifference.of(new Score(wins, draws, losses)))
        .isEqualTo(new EloDifference(lead, margin));
  }
}
