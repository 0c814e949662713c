package ttt.store.scores;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import ttt.club.roster.Roster;
import ttt.game.UserText;
import ttt.store.JsonFaults;

/**
 * Stops at a repeated key, a fraction, and one player too many. Jackson's own checks tell {@code
 * wins} from {@code Wins}, though both set one count, and cannot tell {@code 2.0} from {@code 2.7}.
 */
final class GuardedParser extends JsonParserDelegate {
  private static final int MAX_KEYS = 100;

  /** The keys of every open object, with null where each one starts. */
  private final @Nullable String[] keys = new String[MAX_KEYS];

  private int count;

  GuardedParser(JsonParser parser) {
    super(parser);
  }

  @Override
  public @Nullable JsonToken nextToken() throws IOException {
    JsonToken token = delegate.nextToken();
    if (token == JsonToken.FIELD_NAME) {
      String key = delegate.currentName();
      for (int i = count - 1; keys[i] != null; i--) {
        if (key.equalsIgnoreCase(keys[i])) {
          throw JsonFaults.at(this, "The key " + UserText.quote(key) + " is repeated.");
        }
      }
      push(key);
    } else if (token == JsonToken.START_OBJECT) {
      Roster.checkRoomFor(getParsingContext().getParent().getEntryCount());
      push(null);
    } else if (token == JsonToken.VALUE_NUMBER_FLOAT && getDoubleValue() % 1 != 0) {
      throw JsonFaults.at(this, UserText.quote(getText()) + " is not a whole number.");
    } else if (token == JsonToken.END_OBJECT) {
      do {
        count--;
      } while (keys[count] != null);
    }
    return token;
  }

  private void push(@Nullable String key) throws JsonParseException {
    if (count == MAX_KEYS) {
      throw JsonFaults.at(this, "There are more keys than ttt knows.");
    }
    keys[count++] = key;
  }
}
