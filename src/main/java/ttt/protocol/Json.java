package ttt.protocol;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.game.Result;
import ttt.game.Square;

/**
 * What the public shapes share. They are trees built key by key, so that nothing that is stored can
 * reach the public by being added to a class. A tree's {@code toString} is its JSON.
 */
public final class Json {
  private Json() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  static ArrayNode squares(List<Square> squares) {
    ArrayNode array = array();
    for (Square square : squares) {
      array.add(square.toString());
    }
    return array;
  }

  static @Nullable String result(@Nullable Result result) {
    return result == null ? null : result == Result.DRAW ? "draw" : result.name();
  }
}
