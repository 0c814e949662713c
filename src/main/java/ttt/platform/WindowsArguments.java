package ttt.platform;

import java.util.ArrayList;
import java.util.List;

/**
 * Splits a Windows command line as Microsoft's C library does. Java's own splitting loses letters
 * outside the system's code page, and takes {@code ?} and {@code *} for file names.
 */
public final class WindowsArguments {
  private WindowsArguments() {}

  public static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    var word = new StringBuilder();
    boolean inWord = false;
    boolean inQuotes = false;
    int backslashes = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      boolean separates = (c == ' ' || c == '\t') && !inQuotes;
      if (c == '"') {
        // Only before a quote do backslashes escape each other, and the quote.
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append(c);
        } else if (inQuotes && line.startsWith("\"", i + 1)) {
          word.append(line.charAt(++i));
        } else {
          inQuotes = !inQuotes;
        }
      } else if (!separates) {
        word.append(c);
      } else if (inWord) {
        words.add(word.toString());
        word.setLength(0);
      }
      inWord = !separates;
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    if (inWord) {
      words.add(word.toString());
    }
    return words;
  }
}
