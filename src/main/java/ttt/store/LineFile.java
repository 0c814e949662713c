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

    byte[] bytes() {
      return raw.getBytes(ISO_8859_1);
    }
  }

  /** Visits the lines from an offset on, until the visitor returns false. */
  void forward(long from, Predicate<Line> visitor) {
    read(
        channel -> {
          for (long offset = from; ; ) {
            String chunk =
                chunk(channel, offset, (int) Math.max(0, Math.min(CHUNK, channel.size() - offset)));
            int start = 0;
            for (int end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
              if (!visitor.test(new Line(offset + start, chunk.substring(start, end), true))) {
                return;
              }
              start = end + 1;
            }
            if (chunk.length() < CHUNK) {
              if (start < chunk.length()) {
                var unused = visitor.test(new Line(offset + start, chunk.substring(start), false));
              }
              return;
            }
            if (start == 0) {
              throw overlong(offset);
            }
            offset += start;
          }
        });
  }

  /** Visits the lines that start after an offset, last first, until the visitor returns false. */
  void backward(long after, Predicate<Line> visitor) {
    read(
        channel -> {
          long floor = Math.max(after, 0);
          for (long limit = channel.size(); limit > floor; ) {
            long offset = Math.max(floor, limit - CHUNK);
            String chunk = chunk(channel, offset, (int) (limit - offset));
            int end = chunk.length();
            while (end > 0) {
              boolean ended = chunk.charAt(end - 1) == '\n';
              int start = chunk.lastIndexOf('\n', end - 2) + 1;
              if (start == 0 && (offset > 0 || after >= 0)) {
                break;
              }
              if (!visitor.test(
                  new Line(offset + start, chunk.substring(start, ended ? end - 1 : end), ended))) {
                return;
              }
              end = start;
            }
            if (offset == floor) {
              return;
            }
            if (end == CHUNK) {
              throw overlong(offset);
            }
            limit = offset + end;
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

  private static String chunk(FileChannel channel, long offset, int length) throws IOException {
    byte[] bytes = new byte[length];
    int read = Channels.newInputStream(channel.position(offset)).readNBytes(bytes, 0, length);
    return new String(bytes, 0, read, ISO_8859_1);
  }
}
