package ttt.club.roster;

import java.text.Normalizer;

/** Which characters of a name a reader cannot tell apart. */
final class LookAlikes {
  private static final String APOSTROPHES = "`´ʹʻʼʽ‘’‛′ꞌ＇｀";
  private static final int MINUS = 0x2212;
  private static final int BLANK_BRAILLE = 0x2800;

  // Cyrillic and Greek letters that have, small or capital, the shape of the Latin one below.
  private static final String FOREIGN = "асԁеһнікморгѕтуασεηικμορτυγ0";
  private static final String LATIN = "acdehhikmoprstyacehikmoptuyo";

  private LookAlikes() {}

  /** The text in one width, with one kind of apostrophe, hyphen and space, and nothing unseen. */
  static String plain(String text) {
    // Before and after, since NFKC both splits an accent used as an apostrophe and makes hyphens.
    return unify(Normalizer.normalize(unify(text), Normalizer.Form.NFKC));
  }

  /** Small letters, with each that passes for a Latin one replaced by it. */
  static String inLatin(String text) {
    var latin = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      int found = FOREIGN.indexOf(text.charAt(i));
      latin.append(found < 0 ? text.charAt(i) : LATIN.charAt(found));
    }
    return latin.toString().replace('ς', 'c');
  }

  private static String unify(String text) {
    var unified = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (APOSTROPHES.indexOf(c) >= 0) {
        unified.append('\'');
      } else if (c == MINUS || Character.getType(c) == Character.DASH_PUNCTUATION) {
        unified.append('-');
      } else if (c == BLANK_BRAILLE || Character.isSpaceChar(c)) {
        unified.append(' ');
      } else if (!isInvisible(c)) {
        unified.appendCodePoint(c);
      }
    }
    return unified.toString();
  }

  /** Format characters, and the fillers and selectors that Unicode also calls default ignorable. */
  private static boolean isInvisible(int c) {
    return switch (c) {
      case 0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2065, 0x3164, 0xFFA0 -> true;
      default ->
          Character.getType(c) == Character.FORMAT
              || (c >= 0x180B && c <= 0x180F)
              || (c >= 0xFE00 && c <= 0xFE0F)
              || (c >= 0xE0000 && c <= 0xE0FFF);
    };
  }
}
