package ttt.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Enum constants as the words that stand for them in files, JSON and messages. */
public final class Keywords {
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
    String word = UserText.fold(String.valueOf(typed));
    List<String> known = new ArrayList<>();
    for (E constant : type.getEnumConstants()) {
      if (of(constant).equals(word)) {
        return constant;
      }
      known.add(of(constant));
    }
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
