package ttt.protocol;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;

/** Reads JSON that came over the network. */
public final class Messages {
  private static final int MAX_NESTING = 8;

  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
                  .build())
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
          .build();

  private Messages() {}

  /** The object in a message, or a refusal. */
  public static JsonNode parse(String text) {
    try {
      JsonNode message = MAPPER.readTree(text);
      if (message.isObject()) {
        return message;
      }
    } catch (JsonProcessingException ignored) {
      // Refused below.
    }
    throw new RefusedException(
        "A message must be one JSON object, nested at most " + MAX_NESTING + " deep.");
  }

  public static String text(JsonNode message, String key) {
    if (!message.path(key).isTextual()) {
      throw new RefusedException("The message needs a text \"" + key + "\".");
    }
    return message.path(key).asText();
  }

  /** Null if the key is missing or null. */
  public static @Nullable Integer number(JsonNode message, String key) {
    if (message.hasNonNull(key) && !message.path(key).isInt()) {
      throw new RefusedException("In a message, \"" + key + "\" must be a whole number.");
    }
    return message.hasNonNull(key) ? message.path(key).asInt() : null;
  }

  public static ObjectNode ofType(String type) {
    return Json.object().put("type", type);
  }
}
