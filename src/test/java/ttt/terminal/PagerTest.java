package ttt.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.junit.jupiter.api.Test;

class PagerTest {
  private final List<String> shown = new ArrayList<>();

  private Pager pager(boolean goOn) {
    return new Pager(question -> shown.add("?") && goOn, () -> Size.of(10, 4));
  }

  private void page(Pager pager, String... lines) {
    pager.page(() -> Stream.of(lines).filter(pager::admit).forEach(shown::add));
  }

  @Test
  void aFullPageWaitsForTheReader() {
    page(pager(true), "1", "2", "3", "4");
    assertThat(shown).containsExactly("1", "2", "3", "?", "4");
  }

  @Test
  void aWrappedLineTakesTwoRows() {
    page(pager(true), "王王王王王王", "2", "3");
    assertThat(shown).containsExactly("王王王王王王", "2", "?", "3");
  }

  @Test
  void stoppingDropsTheRestOfThatListOnly() {
    Pager pager = pager(false);
    page(pager, "1", "2", "3", "4", "5");
    page(pager, "next");
    assertThat(shown).containsExactly("1", "2", "3", "?", "next");
  }
}
