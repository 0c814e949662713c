package ttt.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ttt.club.StorageException;

/** An append-only file of lines, read from any offset in either direction. */
final class LineFile {
  /** Many times the longest record. */
  private static final int CHUNK = 1 << 16;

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

  /** Visits the lines from an offset on, until the visitor returns false. */
  void forward(long from, Predicate<Line> visitor) {
    read(
        channel -> {
          for (long offset = from; ; ) {
            String chunk = chunk(channel, offset, Math.min(offset + CHUNK, channel.size()));
            boolean isLast = chunk.length() < CHUNK;
            int whole = isLast ? chunk.length() : chunk.lastIndexOf('\n') + 1;
            for (Line line : lines(chunk.substring(0, whole), offset, 0, "")) {
              if (!visitor.test(line)) {
                return;
              }
            }
            if (isLast) {
              return;
            }
            if (whole == 0) {
              throw overlong(offset);
            }
            offset += whole;
          }
        });
  }

  /**
   * Visits the lines that start after an offset and hold some ASCII text, last first, until the
   * visitor returns false.
   */
  void backward(long after, String holding, Predicate<Line> visitor) {
    read(
        channel -> {
          long floor = Math.max(after, 0);
          for (long limit = channel.size(); limit > floor; ) {
            long offset = Math.max(floor, limit - CHUNK);
            String chunk = chunk(channel, offset, limit);
            int first = offset == 0 && after < 0 ? 0 : endOfLine(chunk, 0) + 1;
            List<Line> lines = lines(chunk, offset, first, holding);
            for (int i = lines.size() - 1; i >= 0; i--) {
              if (!visitor.test(lines.get(i))) {
                return;
              }
            }
            if (offset == floor) {
              return;
            }
            if (first >= CHUNK) {
              throw overlong(offset);
            }
            limit = offset + first;
          }
        });
  }

  /**
   * Cuts the file to {@code length}, adds the bytes and syncs. A failure leaves it at that length.
   */
  void appendAt(long length, byte[] bytes) {
    try (FileChannel channel = FileChannel.open(path, CREATE, WRITE)) {
      try {
        channel.truncate(length);
        Channels.newOutputStream(channel.position(length)).write(bytes);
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

  void checkWritable() {
    if (!Files.isWritable(path)) {
      throw Disk.failure("write", path, new AccessDeniedException(path.toString()));
    }
  }

  StorageException damaged(long offset, String cause, @Nullable Throwable source) {
    return new StorageException(
        path
            + " is damaged in the line at byte "
            + offset
            + ": "
            + cause
            + "\nMend it, or overwrite it with spaces, so that later lines stay where they are.",
        source);
  }

  private StorageException overlong(long offset) {
    return damaged(offset, "it is longer than any record.", null);
  }

  private interface Reading {
    void from(FileChannel channel) throws IOException;
  }

  private void read(Reading reading) {
    try (FileChannel channel = FileChannel.open(path, READ)) {
      reading.from(channel);
    } catch (NoSuchFileException ignored) {
      // No file, no lines.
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
      lines.add(new Line(offset + start, chunk.substring(start, end), end < chunk.length()));
      match = chunk.indexOf(holding, end + 1);
    }
    return lines;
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
