package ttt.store.csv;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import ttt.club.Seats;
import ttt.club.history.FinishedGame;
import ttt.game.Keywords;

/** Writes games as the rows that {@link GameSheet} reads. */
public final class GameSheetWriter {
  private final CsvWriter csv;

  public GameSheetWriter(Consumer<String> out) {
    csv = new CsvWriter(out, Stream.of(GameColumn.values()).map(GameColumn::heading).toList());
  }

  public void write(FinishedGame game) {
    List<Object> cells = new ArrayList<>();
    for (GameColumn column : GameColumn.values()) {
      cells.add(cell(column, game));
    }
    csv.row(cells);
  }

  private static Object cell(GameColumn column, FinishedGame game) {
    Seats seats = game.seats();
    return switch (column) {
      case ID -> game.id();
      // A spreadsheet keeps this form as text, so saving it again loses nothing.
      case DATE ->
          DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(game.at().atZone(ZoneId.systemDefault()));
      case X -> seats.x().name();
      case O -> seats.o().name();
      case RESULT ->
          ResultCells.format(game.outcome().result(), seats.x().name(), seats.o().name());
      case MOVES -> game.moves();
      case SIZE -> game.rules().size();
      case WIN_LENGTH -> game.rules().winLength();
      case DRAW_RULE -> Keywords.of(game.rules().draw());
      case COUNTED -> game.counted();
      case ENDING -> Keywords.of(game.outcome().ending());
      case ASSISTED -> game.assisted();
    };
  }
}
