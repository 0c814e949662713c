package ttt.store;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ttt.club.Roster;
import ttt.game.UserText;

/**
 * Stops at a repeated key, and at one player too many. Jackson's own check for repeats tells {@code
 * wins} from {@code Wins}, though both set one count.
 */
final class GuardedParser extends JsonParserDelegate {
  private static final int MAX_KEYS = 100;

  /** The keys of every open object. */
  private final List<String> keys = new ArrayList<>();

  private final Deque<Integer> firstKeys = new ArrayDeque<>();

  GuardedParser(JsonParser parser) {
    super(parser);
  }

  @Override
  public @Nullable JsonToken nextToken() throws IOException {
    JsonToken token = super.nextToken();
    if (token == JsonToken.FIELD_NAME) {
      add(currentName());
    } else if (token == JsonToken.START_OBJECT) {
      Roster.checkRoomFor(getParsingContext().getParent().getEntryCount());
      firstKeys.push(keys.size());
    } else if (token == JsonToken.END_OBJECT) {
      keys.subList(firstKeys.pop(), keys.size()).clear();
    }
    return token;
  }

  private void add(String key) throws JsonParseException {
    if (keys.size() > MAX_KEYS) {
      throw new JsonParseException(this, "There are more keys than ttt knows.");
    }
    for (int i = firstKeys.element(); i < keys.size(); i++) {
      if (keys.get(i).equalsIgnoreCase(key)) {
        throw new JsonParseException(this, "The key " + UserText.quote(key) + " is repeated.");
      }
    }
    keys.add(key);
  }
}
