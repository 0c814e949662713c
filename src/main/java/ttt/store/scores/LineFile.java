package ttt.store.scores;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import ttt.club.StorageException;
import ttt.store.Disk;
import ttt.store.Permissions;

/** An append-only file of lines, read from any offset in either direction. */
final class LineFile {
  private static final int LONGEST_RECORD = 1 << 13;
  private static final int CHUNK = 8 * LONGEST_RECORD;

  private final Path path;

  LineFile(Path path) {
    this.path = path;
  }

  /**
   * One line.
   *
   * @param raw its bytes without the line feed, one to a character, so that it can be searched
   *     undecoded
   * @param ended whether a line feed follows; only the last line can lack one
   */
  record Line(long offset, String raw, boolean ended) {
    long end() {
      return offset + raw.length() + (ended ? 1 : 0);
    }

    boolean holdsAll(List<String> texts) {
      for (String text : texts) {
        if (!raw.contains(text)) {
          return false;
        }
      }
      return true;
    }

    byte[] bytes() {
      return raw.getBytes(ISO_8859_1);
    }
  }

  /** Visits the lines from an offset on. Returns false as soon as the visitor does. */
  boolean forward(long from, Predicate<Line> visitor) {
    return read(
        true,
        channel -> {
          for (long offset = from; ; ) {
            String chunk = chunk(channel, offset, Math.min(offset + CHUNK, channel.size()));
            boolean isLast = chunk.length() < CHUNK;
            int whole = isLast ? chunk.length() : chunk.lastIndexOf('\n') + 1;
            for (int start = 0, end; start < whole; start = end + 1) {
              end = endOfLine(chunk, start);
              if (!visitor.test(line(chunk, offset, start, end))) {
                return false;
              }
            }
            if (isLast) {
              return true;
            }
            if (whole == 0) {
              throw overlong(offset);
            }
            offset += whole;
          }
        });
  }

  /**
   * Visits the lines that hold some ASCII text, last first. Returns false as soon as the visitor
   * does.
   */
  boolean backward(String holding, Predicate<Line> visitor) {
    return read(
        true,
        channel -> {
          for (long limit = channel.size(); limit > 0; ) {
            long offset = Math.max(0, limit - CHUNK);
            String chunk = chunk(channel, offset, limit);
            int first = offset == 0 ? 0 : endOfLine(chunk, 0) + 1;
            List<Line> lines = lines(chunk, offset, first, holding);
            for (int i = lines.size() - 1; i >= 0; i--) {
              if (!visitor.test(lines.get(i))) {
                return false;
              }
            }
            if (first >= CHUNK) {
              throw overlong(offset);
            }
            limit = offset + first;
          }
          return true;
        });
  }

  /** The text from an offset to the end of its line. */
  Optional<Line> lineAt(long offset) {
    return read(
        Optional.empty(),
        channel -> {
          String chunk =
              offset < 0 || offset > channel.size()
                  ? ""
                  : chunk(channel, offset, offset + LONGEST_RECORD);
          return chunk.isEmpty()
              ? Optional.empty()
              : Optional.of(line(chunk, offset, 0, endOfLine(chunk, 0)));
        });
  }

  long size() {
    return read(0L, FileChannel::size);
  }

  long checksum(long from, long to) {
    var crc = new CRC32();
    crc.update(read("", channel -> chunk(channel, from, to)).getBytes(ISO_8859_1));
    return crc.getValue();
  }

  /**
   * Cuts the file to {@code length}, ends its last line, adds more and syncs. A failure leaves it
   * at that length.
   */
  void appendAt(long length, Disk.Content lines) {
    try (FileChannel channel = openToAppend()) {
      try {
        channel.truncate(length);
        boolean ended = length == 0 || chunk(channel, length - 1, length).equals("\n");
        var out =
            new BufferedOutputStream(Channels.newOutputStream(channel.position(length)), CHUNK);
        if (!ended) {
          out.write('\n');
        }
        lines.writeTo(out);
        out.flush();
        channel.force(false);
      } catch (IOException e) {
        channel.truncate(length);
        throw e;
      }
      if (length == 0) {
        Disk.syncFolderOf(path);
      }
    } catch (IOException e) {
      throw Disk.failure("write", path, e);
    }
  }

  private FileChannel openToAppend() throws IOException {
    Permissions.createLikeRoster(path);
    return FileChannel.open(path, CREATE, READ, WRITE);
  }

  /** Opens it, since {@link Files#isWritable} can be wrong on a network drive. */
  void checkWritable() {
    try {
      FileChannel.open(path, WRITE).close();
    } catch (IOException e) {
      throw Disk.failure("write", path, e);
    }
  }

  StorageException damaged(long offset, String cause, @Nullable Throwable source) {
    return new StorageException(
        path
            + " is damaged in line "
            + lineNumber(offset)
            + ": "
            + cause
            + "\nMend or delete that line.",
        source);
  }

  private long lineNumber(long offset) {
    return read(
        1L,
        channel -> {
          long number = 1;
          for (long from = 0; from < offset; from += CHUNK) {
            number +=
                chunk(channel, from, Math.min(offset, from + CHUNK))
                    .chars()
                    .filter(c -> c == '\n')
                    .count();
          }
          return number;
        });
  }

  private StorageException overlong(long offset) {
    return damaged(offset, "it is longer than any record.", null);
  }

  private interface Reading<T> {
    T from(FileChannel channel) throws IOException;
  }

  private <T> T read(T ifMissing, Reading<T> reading) {
    try (FileChannel channel = FileChannel.open(path, READ)) {
      return reading.from(channel);
    } catch (NoSuchFileException e) {
      return ifMissing;
    } catch (IOException e) {
      throw Disk.failure("read", path, e);
    }
  }

  /** Jumps from one match to the next, so a line without the text is never even cut out. */
  private static List<Line> lines(String chunk, long offset, int from, String holding) {
    List<Line> lines = new ArrayList<>();
    for (int match = chunk.indexOf(holding, from); match >= 0 && match < chunk.length(); ) {
      int start = chunk.lastIndexOf('\n', match - 1) + 1;
      int end = endOfLine(chunk, match);
      lines.add(line(chunk, offset, start, end));
      match = chunk.indexOf(holding, end + 1);
    }
    return lines;
  }

  private static Line line(String chunk, long offset, int start, int end) {
    return new Line(offset + start, chunk.substring(start, end), end < chunk.length());
  }

  private static int endOfLine(String chunk, int from) {
    int end = chunk.indexOf('\n', from);
    return end < 0 ? chunk.length() : end;
  }

  private static String chunk(FileChannel channel, long from, long to) throws IOException {
    byte[] bytes = new byte[(int) Math.max(0, to - from)];
    int read = Channels.newInputStream(channel.position(from)).readNBytes(bytes, 0, bytes.length);
    return new String(bytes, 0, read, ISO_8859_1);
  }
}
