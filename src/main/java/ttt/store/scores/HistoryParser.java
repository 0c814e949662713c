package ttt.store.scores;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import ttt.game.RefusedException;
import ttt.game.UserText;
import ttt.store.StoreJson;
import ttt.store.StoredGame;

/**
 * Reads a line of history token by token. Every command reads one, and some a million, and Databind
 * takes longer both to set up and for each line.
 */
final class HistoryParser {
  private final JsonParser json;

  private HistoryParser(JsonParser json) {
    this.json = json;
  }

  /**
   * The record in a line; null if the line is blank.
   *
   * @throws IOException if the line is not JSON
   * @throws RefusedException if it is JSON, but no record
   */
  static @Nullable HistoryRecord parse(byte[] line) throws IOException {
    try (JsonParser json = StoreJson.FACTORY.createParser(line)) {
      HistoryRecord record = json.nextToken() == null ? null : new HistoryParser(json).record();
      if (json.nextToken() != null) {
        throw new RefusedException("More follows the closing brace.");
      }
      return record;
    }
  }

  private HistoryRecord record() throws IOException {
    String id = null;
    long at = 0;
    Integer version = null;
    String writer = null;
    Long seq = null;
    HistoryRecord.Target voids = null;
    StoredGame game = null;
    for (String key = firstKey(); key != null; key = nextKey()) {
      switch (key) {
        case "id" -> id = text();
        case "at" -> at = number();
        case "version" -> version = smallNumber();
        case "writer" -> writer = text();
        case "seq" -> seq = number();
        case "voids" -> voids = target();
        case "game" -> game = game();
        default -> throw unknown(key);
      }
    }
    return new HistoryRecord(present(id, "id"), at, version, writer, seq, voids, game);
  }

  private HistoryRecord.Target target() throws IOException {
    String id = null;
    long at = 0;
    Long seq = null;
    for (String key = firstKey(); key != null; key = nextKey()) {
      switch (key) {
        case "id" -> id = text();
        case "at" -> at = number();
        case "seq" -> seq = number();
        case "offset" -> number(); // Format version 1 placed the game by it.
        default -> throw unknown(key);
      }
    }
    return new HistoryRecord.Target(present(id, "id"), at, seq);
  }

  private StoredGame game() throws IOException {
    StoredGame.Side x = null;
    StoredGame.Side o = null;
    int size = 0;
    int winLength = 0;
    String draw = null;
    String moves = null;
    boolean counted = false;
    String result = null;
    String ending = null;
    boolean assisted = false;
    String source = null;
    for (String key = firstKey(); key != null; key = nextKey()) {
      switch (key) {
        case "x" -> x = side();
        case "o" -> o = side();
        case "size" -> size = smallNumber();
        case "winLength" -> winLength = smallNumber();
        case "draw" -> draw = text();
        case "moves" -> moves = text();
        case "counted" -> counted = flag();
        case "result" -> result = text();
        case "ending" -> ending = text();
        case "assisted" -> assisted = flag();
        case "source" -> source = text();
        default -> throw unknown(key);
      }
    }
    return new StoredGame(
        present(x, "x"),
        present(o, "o"),
        size,
        winLength,
        present(draw, "draw"),
        present(moves, "moves"),
        counted,
        result,
        ending,
        assisted,
        source);
  }

  private StoredGame.Side side() throws IOException {
    String id = null;
    String name = null;
    for (String key = firstKey(); key != null; key = nextKey()) {
      switch (key) {
        case "id" -> id = text();
        case "name" -> name = text();
        default -> throw unknown(key);
      }
    }
    return new StoredGame.Side(id, present(name, "name"));
  }

  private @Nullable String firstKey() throws IOException {
    expect(json.isExpectedStartObjectToken(), "an object in { }");
    return nextKey();
  }

  /** Moves on to the key's value. Null at the end of the object. */
  private @Nullable String nextKey() throws IOException {
    String key = json.nextFieldName();
    if (key != null) {
      json.nextToken();
    }
    return key;
  }

  private String text() throws IOException {
    expect(json.hasToken(JsonToken.VALUE_STRING), "text in quotes");
    return json.getText();
  }

  private long number() throws IOException {
    expect(json.hasToken(JsonToken.VALUE_NUMBER_INT), "a whole number");
    return json.getLongValue();
  }

  private int smallNumber() throws IOException {
    expect(number() == (int) number(), "a smaller number");
    return json.getIntValue();
  }

  private boolean flag() throws IOException {
    expect(
        json.hasToken(JsonToken.VALUE_TRUE) || json.hasToken(JsonToken.VALUE_FALSE),
        "true or false");
    return json.getBooleanValue();
  }

  private static void expect(boolean found, String what) {
    if (!found) {
      throw new RefusedException("Expected " + what + ".");
    }
  }

  private static <T> T present(@Nullable T value, String key) {
    if (value == null) {
      throw new RefusedException("The key \"" + key + "\" is missing.");
    }
    return value;
  }

  private static RefusedException unknown(String key) {
    return new RefusedException("The key " + UserText.quote(key) + " is unknown.");
  }
}
