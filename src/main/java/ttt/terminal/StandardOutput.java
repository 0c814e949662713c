package ttt.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import ttt.platform.Platform;

/** The process's output. Unlike {@link System#out}, it reports what cannot be written. */
final class StandardOutput extends FileOutputStream {
  /** The reader has gone, as {@code head} does once it has had enough. */
  static final class ClosedPipeException extends IOException {
    ClosedPipeException(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  StandardOutput() {
    super(FileDescriptor.out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException e) {
      throw isPipe() ? new ClosedPipeException(e) : e;
    }
  }

  /**
   * Java gives the cause only in the user's language. But a pipe, unlike a file, has no position on
   * Unix and takes no lock on Windows.
   */
  private boolean isPipe() {
    try {
      getChannel().position();
      if (Platform.isWindows()) {
        getChannel().tryLock();
      }
      return false;
    } catch (IOException e) {
      return true;
    }
  }
}
