package ttt.platform;

import java.io.File;

/** The kinds of system, each with its own shell. */
public enum Platform {
  UNIX {
    @Override
    public String shellWord(String text) {
      return text.matches("[\\p{L}\\p{N}_./:@+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
  },

  WINDOWS {
    /** No one way of quoting keeps these from both cmd and PowerShell. */
    private static final String UNQUOTABLE = "(?s).*[\"%!$`&|<>^\u201c\u201d\u201e].*";

    @Override
    public String shellWord(String text) {
      if (text.matches(UNQUOTABLE)) {
        return "\"...\"";
      }
      return text.matches("[\\p{L}\\p{N}_.:\\\\-]+") ? text : '"' + text + '"';
    }
  };

  public static final Platform CURRENT = File.separatorChar == '\\' ? WINDOWS : UNIX;

  public static boolean isWindows() {
    return CURRENT == WINDOWS;
  }

  /** The text as one word of a command that a person may paste, or a blank to fill in. */
  public abstract String shellWord(String text);
}
