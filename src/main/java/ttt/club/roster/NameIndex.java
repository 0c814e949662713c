package ttt.club.roster;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a name's place in a list, which may hold look-alikes that an older release let in. */
final class NameIndex {
  private final String[] names;
  private final Map<String, Integer> firstByKey;

  /** Only for the keys that several names share. */
  private final Map<String, Map<String, Integer>> spellingsByKey = new HashMap<>();

  NameIndex(int size) {
    names = new String[size];
    firstByKey = new HashMap<>(2 * size);
  }

  /** Returns the place of an earlier name with the same spelling, if there is one. */
  @Nullable Integer put(String name, Integer place) {
    names[place] = name;
    String key = Names.key(name);
    Integer first = firstByKey.putIfAbsent(key, place);
    if (first == null) {
      return null;
    }
    Map<String, Integer> spellings =
        spellingsByKey.computeIfAbsent(key, k -> new LinkedHashMap<>());
    spellings.putIfAbsent(Names.spelling(names[first]), first);
    return spellings.putIfAbsent(Names.spelling(name), place);
  }

  /** The place of the name with this spelling, or else those of all that look like it. */
  List<Integer> find(String name) {
    String key = Names.key(name);
    Map<String, Integer> spellings = spellingsByKey.get(key);
    if (spellings == null) {
      Integer only = firstByKey.get(key);
      return only == null ? List.of() : List.of(only);
    }
    Integer exact = spellings.get(Names.spelling(name));
    return exact == null ? List.copyOf(spellings.values()) : List.of(exact);
  }
}
