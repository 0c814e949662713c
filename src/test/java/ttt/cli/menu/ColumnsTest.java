package ttt.cli.menu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnsTest {
  @Test
  void entriesGoDownAndThenAcrossAlignedByTheirWidth() {
    assertThat(Columns.ofEntries(List.of("王王", "b", "c"), 10)).containsExactly("王王  c", "b");
  }

  @Test
  void aGroupThatDoesNotFitStartsANewRow() {
    assertThat(Columns.ofGroups(List.of(List.of("A"), List.of("B", "b"), List.of("C")), 6))
        .containsExactly("", "A  B", "   b", "", "C");
  }
}
