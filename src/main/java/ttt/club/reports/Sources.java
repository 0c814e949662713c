package ttt.club.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import ttt.club.Seat;
import ttt.club.Seats;
import ttt.club.roster.Names;

/** The {@link FinishedGame#source} of a row. History holds these, so they must never change. */
final class Sources {
  private static final String ID = "id:";
  private static final String CONTENT = "row:";

  private Sources() {}

  static String ofId(String id) {
    return ID + id;
  }

  /** Two different checksums make 64 bits, without the start-up time of a message digest. */
  static String ofContent(Report report, Seats seats) {
    byte[] content =
        String.join(
                "\n",
                identity(seats.x()),
                identity(seats.o()),
                report.outcome().result().name(),
                Objects.toString(report.date(), ""),
                report.moves())
            .getBytes(UTF_8);
    var high = new CRC32();
    var low = new CRC32C();
    high.update(content);
    low.update(content);
    return CONTENT + Long.toHexString(high.getValue() << Integer.SIZE | low.getValue());
  }

  private static String identity(Seat seat) {
    return seat instanceof Seat.Member member ? member.playerId() : Names.key(seat.name());
  }
}
