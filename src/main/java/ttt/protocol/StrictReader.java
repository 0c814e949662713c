package ttt.protocol;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;
import java.lang.reflect.RecordComponent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;
import ttt.game.UserText;

/** The reading half of {@link Json}, in a class that commands which only print never load. */
final class StrictReader {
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
          .disable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .withCoercionConfig(
              LogicalType.Textual,
              text ->
                  text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                      .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                      .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
          .annotationIntrospector(new RequiredUnlessNullable())
          .build();

  private StrictReader() {}

  static <T> T read(String text, Class<T> type) {
    try {
      return MAPPER.treeToValue(object(text), type);
    } catch (InvalidTypeIdException e) {
      throw new RefusedException(
          e.getTypeId() == null
              ? "The message needs \"type\"."
              : "There is no message type " + UserText.quote(e.getTypeId()) + ".");
    } catch (InvalidNullException e) {
      throw new RefusedException(
          "The message needs \"" + e.getPropertyName().getSimpleName() + "\".");
    } catch (JsonMappingException e) {
      String key =
          e.getPath().stream()
              .map(JsonMappingException.Reference::getFieldName)
              .filter(Objects::nonNull)
              .reduce("", (outer, inner) -> inner);
      throw new RefusedException("In a message, \"" + key + "\" " + fault(e) + ".");
    } catch (JsonProcessingException e) {
      throw malformed();
    }
  }

  private static JsonNode object(String text) {
    try {
      JsonNode message = MAPPER.readTree(text);
      if (message.isObject()) {
        return message;
      }
    } catch (JsonProcessingException ignored) {
      // Refused below.
    }
    throw malformed();
  }

  private static RefusedException malformed() {
    return new RefusedException(
        "A message must be one JSON object, nested at most " + MAX_NESTING + " deep.");
  }

  private static String fault(JsonMappingException failure) {
    if (failure.getCause() instanceof InputCoercionException) {
      return "is out of range";
    }
    Class<?> wanted =
        failure instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
    if (wanted == int.class || wanted == Integer.class || wanted == Long.class) {
      return "must be a whole number";
    }
    return wanted == String.class ? "must be text" : "has the wrong kind of value";
  }

  /**
   * Makes Jackson keep a record's promise that a component is not null. A missing flag is false.
   */
  private static final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
      if (member instanceof AnnotatedParameter parameter
          && parameter.getDeclaringClass().isRecord()) {
        RecordComponent component =
            parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()];
        if (component.getType() != boolean.class
            && !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          return JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL);
        }
      }
      return super.findSetterInfo(member);
    }
  }
}
