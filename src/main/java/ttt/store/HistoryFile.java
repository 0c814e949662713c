package ttt.store;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ttt.club.ClubRepository;
import ttt.club.HistoryEvent;
import ttt.game.RefusedException;
import ttt.store.LineFile.Line;

/**
 * {@code history.jsonl}. A synced append is what makes a game count. A last line that a crash tore
 * is invisible to readers, and the next writer cuts it.
 */
final class HistoryFile {
  private final LineFile file;

  HistoryFile(Path folder) {
    file = new LineFile(folder.resolve("history.jsonl"));
  }

  /**
   * The last whole record.
   *
   * @param length the size of the file up to the end of that record
   * @param ended whether it has its line feed, which a crash or an editor can drop
   */
  record End(HistoryMark mark, long length, boolean ended) {
    static End of(Line line, String id) {
      return new End(HistoryMark.of(line.offset(), id), line.end(), line.ended());
    }
  }

  /** Hands over the events after a mark; empty if the mark belongs to some other history. */
  Optional<End> readAfter(HistoryMark mark, Consumer<HistoryEvent> action) {
    var end = new AtomicReference<@Nullable End>();
    if (mark.offset() >= 0) {
      file.forward(
          mark.offset(),
          line -> {
            if (end.get() == null) {
              boolean matches = mark.names(line) && (line.ended() || parse(line) != null);
              end.set(matches ? End.of(line, mark.id()) : null);
              return matches;
            }
            Parsed parsed = parse(line);
            if (parsed != null) {
              end.set(End.of(line, parsed.id()));
              Optional.ofNullable(parsed.event()).ifPresent(action);
            }
            return true;
          });
    }
    return Optional.ofNullable(end.get());
  }

  void search(long after, List<String> mentioning, ClubRepository.HistoryVisitor visitor) {
    List<String> needles = new ArrayList<>(mentioning);
    // An id that someone typed into players.json may be spelled differently in a raw line.
    needles.removeIf(text -> !text.chars().allMatch(c -> c < 0x80 && Character.isLetterOrDigit(c)));
    file.backward(
        after,
        needles.isEmpty() ? "" : needles.get(0),
        line -> {
          Parsed parsed = line.holdsAll(needles) ? parse(line) : null;
          return parsed == null
              || parsed.event() == null
              || visitor.visit(parsed.event(), line.offset());
        });
  }

  /** Finds the end, and starts a history if there is none. The caller holds the lock. */
  End open() {
    var end = new AtomicReference<@Nullable End>();
    file.backward(
        -1,
        "",
        line -> {
          Parsed parsed = parse(line);
          end.set(parsed == null ? null : End.of(line, parsed.id()));
          return parsed == null;
        });
    End found = end.get();
    return found != null ? found : write(0, true, List.of(HistoryRecord.opening()));
  }

  /** Commits events. The caller holds the lock, and read {@code end} under it. */
  End append(End end, List<? extends HistoryEvent> events) {
    List<HistoryRecord> records = new ArrayList<>();
    for (HistoryEvent event : events) {
      records.add(HistoryRecord.of(event));
    }
    return write(end.length(), end.ended(), records);
  }

  void checkWritable() {
    file.checkWritable();
  }

  private End write(long length, boolean ended, List<HistoryRecord> records) {
    var bytes = new ByteArrayOutputStream();
    if (!ended) {
      bytes.write('\n');
    }
    long lastOffset = length;
    for (HistoryRecord record : records) {
      lastOffset = length + bytes.size();
      bytes.writeBytes(StoreJson.line(record));
    }
    file.appendAt(length, bytes.toByteArray());
    return new End(
        HistoryMark.of(lastOffset, records.get(records.size() - 1).id()),
        length + bytes.size(),
        true);
  }

  private record Parsed(String id, @Nullable HistoryEvent event) {}

  /** Null for a blank line or a torn one. */
  private @Nullable Parsed parse(Line line) {
    try {
      HistoryRecord record =
          line.raw().isBlank()
              ? null
              : StoreJson.MAPPER.readValue(line.bytes(), HistoryRecord.class);
      return record == null ? null : new Parsed(record.id(), record.toEvent());
    } catch (IOException | RefusedException e) {
      if (line.ended()) {
        throw file.damaged(line.offset(), JsonFaults.cause(e), e);
      }
      return null;
    }
  }
}
