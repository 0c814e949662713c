package ttt.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;

/**
 * The one mapper for the data folder: lenient about how a file was saved, strict about what it
 * says.
 */
public final class StoreJson {
  /** The format of the files that this release writes, and the newest that it reads. */
  public static final int VERSION = 2;

  public static final int MAX_FILE_MEGABYTES = 64;

  public static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .streamReadConstraints(StreamReadConstraints.builder().maxStringLength(1 << 16).build())
          .build();

  public static final ObjectMapper MAPPER =
      JsonMapper.builder(FACTORY)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .defaultLocale(Locale.ROOT)
          .defaultPropertyInclusion(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null))
          .build();

  private StoreJson() {}

  /** The record as one line of JSON. */
  public static byte[] line(Record record) {
    try {
      return (MAPPER.writeValueAsString(record) + "\n").getBytes(UTF_8);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void checkVersion(@Nullable Integer version) {
    if (version != null && version > VERSION) {
      throw new NewerFormatException(version);
    }
    if (version != null && version < 1) {
      throw new RefusedException("There is no format version " + version + ".");
    }
  }
}
