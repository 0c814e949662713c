package ttt.store.scores;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ttt.club.Stamp;
import ttt.club.history.HistoryEvent;
import ttt.game.RefusedException;
import ttt.store.Disk;
import ttt.store.JsonFaults;
import ttt.store.NewerFormatException;
import ttt.store.StoreJson;

/**
 * {@code history.jsonl}. A synced append is what makes a game count. A last line that a crash tore
 * is invisible to readers, and the next writer cuts it.
 */
final class HistoryFile {
  /** A dozen records or so. Lines that a merge adds or moves before them shift them. */
  private static final int CHECKED_BYTES = 4_096;

  private final Path path;
  private final LineFile file;

  HistoryFile(Path folder) {
    path = folder.resolve("history.jsonl");
    file = new LineFile(path);
  }

  /**
   * A record and its place.
   *
   * @param writer null in format version 1
   * @param event null for an opening line
   */
  record Entry(
      LineFile.Line line,
      String id,
      @Nullable String writer,
      Stamp stamp,
      @Nullable HistoryEvent event) {
    long offset() {
      return line.offset();
    }

    long end() {
      return line.end();
    }

    long sequence() {
      return stamp.sequence();
    }
  }

  String revision() {
    return Disk.revision(path);
  }

  /** Returns false if the visitor did. */
  boolean forward(long from, Predicate<Entry> visitor) {
    return forward(from, line -> true, visitor);
  }

  /** The same, for only the lines whose raw text is wanted. */
  boolean forward(long from, Predicate<String> wanted, Predicate<Entry> visitor) {
    return file.forward(
        from,
        line -> {
          Entry entry = wanted.test(line.raw()) ? parse(line) : null;
          return entry == null || visitor.test(entry);
        });
  }

  /**
   * Visits the records last first, until the visitor returns false. Parses only those that match.
   */
  void backward(List<String> mentioning, Predicate<Entry> visitor) {
    List<String> needles = new ArrayList<>(mentioning);
    // An id that someone typed into players.json may be spelled differently in a raw line.
    needles.removeIf(text -> !text.chars().allMatch(c -> c < 0x80 && Character.isLetterOrDigit(c)));
    file.backward(
        needles.isEmpty() ? "" : needles.get(0),
        line -> {
          Entry entry = line.holdsAll(needles) ? parse(line) : null;
          return entry == null || visitor.test(entry);
        });
  }

  /** The record in the line that starts at an offset. */
  Optional<Entry> at(long offset) {
    return file.lineAt(offset).map(this::parse);
  }

  /** Where the first line after an offset starts. */
  long nextLine(long offset) {
    return file.lineAt(offset).map(LineFile.Line::end).orElse(offset);
  }

  /** As {@link #at}, for an offset that may lie anywhere. */
  Optional<Entry> atIfStarting(long offset, String start) {
    return file.lineAt(offset).filter(line -> line.raw().startsWith(start)).map(this::parse);
  }

  /** Refuses a history that a later release began. */
  void checkVersion() {
    forward(0, entry -> false);
  }

  Position position(long length, long sortedFrom) {
    return new Position(
        length, file.checksum(Math.max(0, length - CHECKED_BYTES), length), sortedFrom);
  }

  /** Whether the file still starts with what was read up to a position. */
  boolean fits(Position position) {
    return position.length() > 0
        && position.length() <= file.size()
        && position(position.length(), 0).checksum() == position.checksum();
  }

  /** Whether no record follows a position. */
  boolean endsAt(Position position) {
    return forward(position.length(), entry -> false);
  }

  /** Commits records. The caller holds the lock, and read up to {@code end} under it. */
  void append(Position end, List<HistoryRecord> records) {
    file.appendAt(
        end.length(),
        out -> {
          for (HistoryRecord record : records) {
            out.write(StoreJson.line(record));
          }
        });
  }

  void checkWritable() {
    file.checkWritable();
  }

  /** Null for a blank line or a torn one. */
  private @Nullable Entry parse(LineFile.Line line) {
    if (line.ended() && line.raw().indexOf('\0') >= 0) {
      throw file.damaged(line.offset(), "It is not UTF-8 text. Save the file as UTF-8.", null);
    }
    try {
      HistoryRecord record = HistoryParser.parse(line.bytes());
      return record == null
          ? null
          : new Entry(line, record.id(), record.writer(), record.stamp(), record.toEvent());
    } catch (IOException | RefusedException e) {
      NewerFormatException.reportIfStatedIn(line.bytes(), path);
      // What a crash leaves is never a whole value of the wrong shape, or several values.
      if (line.ended() || e instanceof RefusedException) {
        throw file.damaged(line.offset(), JsonFaults.cause(e), e);
      }
      return null;
    }
  }
}
