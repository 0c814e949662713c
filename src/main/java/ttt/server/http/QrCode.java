package ttt.server.http;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import ttt.game.RefusedException;

/** Draws a link for a phone's camera. */
final class QrCode {
  /** The white border that the standard asks for, in modules. */
  private static final int QUIET_ZONE = 4;

  private QrCode() {}

  static String svg(String link) {
    ByteMatrix modules;
    try {
      modules = Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix();
    } catch (WriterException e) {
      throw new RefusedException("The link is too long for a QR code.");
    }
    var path = new StringBuilder();
    for (int y = 0; y < modules.getHeight(); y++) {
      for (int x = 0; x < modules.getWidth(); x++) {
        path.append(
            modules.get(x, y) == 1
                ? "M" + (x + QUIET_ZONE) + " " + (y + QUIET_ZONE) + "h1v1h-1z"
                : "");
      }
    }
    int side = modules.getWidth() + 2 * QUIET_ZONE;
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 "
        + side
        + " "
        + side
        + "' shape-rendering='crispEdges'><rect width='100%' height='100%' fill='#fff'/><path d='"
        + path
        + "'/></svg>";
  }
}
