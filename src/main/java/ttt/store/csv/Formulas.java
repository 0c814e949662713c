package ttt.store.csv;

/** Keeps a cell from running as a formula, by an apostrophe that reading takes off again. */
final class Formulas {
  private static final String STARTS = "=+-@＝＋－＠";

  private Formulas() {}

  static String escape(String cell) {
    return needsEscape(cell) ? "'" + cell : cell;
  }

  static String unescape(String cell) {
    return cell.startsWith("'") && needsEscape(cell) ? cell.substring(1) : cell;
  }

  /** Apostrophes that are there already are looked past, so that they survive the way back. */
  private static boolean needsEscape(String cell) {
    int first = 0;
    while (cell.startsWith("'", first)) {
      first++;
    }
    return first < cell.length() && STARTS.indexOf(cell.charAt(first)) >= 0;
  }
}
