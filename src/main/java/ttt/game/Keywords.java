package ttt.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Enum constants as the words that stand for them in files, JSON and messages. */
public final class Keywords {
  private static final ClassValue<Map<String, Object>> CONSTANTS =
      new ClassValue<>() {
        @Override
        protected Map<String, Object> computeValue(Class<?> type) {
          Map<String, Object> byWord = new LinkedHashMap<>();
          for (Object constant : type.getEnumConstants()) {
            byWord.put(of((Enum<?>) constant), constant);
          }
          return byWord;
        }
      };

  private Keywords() {}

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * The constant that a word stands for, in any letter case.
   *
   * @throws UsageException listing the words, if it is none of them
   */
  public static <E extends Enum<E>> E parse(Class<E> type, @Nullable String typed) {
    Map<String, Object> constants = CONSTANTS.get(type);
    Object found = constants.get(typed);
    found = found != null ? found : constants.get(UserText.fold(String.valueOf(typed)));
    if (found != null) {
      return type.cast(found);
    }
    List<String> known = new ArrayList<>(constants.keySet());
    String last = known.remove(known.size() - 1);
    throw new UsageException(
        "Expected "
            + String.join(", ", known)
            + " or "
            + last
            + ", not "
            + UserText.quote(String.valueOf(typed))
            + ".");
  }
}
