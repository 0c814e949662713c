package ttt.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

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

  /** Java gives the cause only in the user's language, but a pipe alone has no position. */
  private boolean isPipe() {
    try {
      getChannel().position();
      return false;
    } catch (IOException e) {
      return true;
    }
  }
}
