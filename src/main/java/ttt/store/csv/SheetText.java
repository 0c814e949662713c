package ttt.store.csv;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import ttt.game.RefusedException;

/** Turns the bytes of a sheet into text. */
public final class SheetText {
  static final int MAX_MEGABYTES = 32;

  private SheetText() {}

  /** The text with line feeds for line ends. A byte-order mark overrules the encoding. */
  public static String read(InputStream in, Charset encoding) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : encoding;
    byte[] bytes = marked.readNBytes((MAX_MEGABYTES << 20) + 1);
    if (bytes.length > MAX_MEGABYTES << 20) {
      throw new RefusedException("A sheet holds at most " + MAX_MEGABYTES + " MB. Split it.");
    }
    try {
      String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      if (text.indexOf('\0') >= 0) {
        throw notText(charset);
      }
      return text.replace("\r\n", "\n").replace('\r', '\n');
    } catch (CharacterCodingException e) {
      throw notText(charset);
    }
  }

  private static RefusedException notText(Charset charset) {
    return new RefusedException(
        "The sheet is not "
            + charset
            + " text. Save it as \"CSV UTF-8\", or name its encoding,"
            + " such as --encoding windows-1252 or --encoding UTF-16LE.");
  }
}
