package ttt.protocol;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;

/**
 * Writes and reads this package's records. They are kept apart from the stored ones, so that
 * nothing reaches the public by being added to a file.
 */
public final class Json {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  /** A record, or a list of them, as one line. */
  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads an object that came over the network. Unknown keys are ignored.
   *
   * @throws ttt.game.RefusedException naming a key that is missing or of the wrong type
   */
  public static <T> T read(String text, Class<T> type) {
    return StrictReader.read(text, type);
  }
}
