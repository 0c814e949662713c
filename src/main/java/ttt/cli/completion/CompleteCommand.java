package ttt.cli.completion;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.impl.DefaultParser;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import ttt.cli.commands.Exit;
import ttt.cli.commands.Session;
import ttt.cli.commands.Subcommand;

/**
 * What the completion scripts call at each Tab. It splits the line itself, so no shell evaluates a
 * name.
 */
@Command(hidden = true, description = "List the words that can complete a command line.")
public final class CompleteCommand extends Subcommand {
  /** These tell the script to complete the name of a folder, or of a file, itself. */
  private static final int WANTS_FOLDER = 10;

  private static final int WANTS_FILE = 11;

  @Parameters(index = "0", paramLabel = "LINE", description = "The command line up to the cursor.")
  String line = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "TAIL",
      description =
          "For bash, which quotes nothing itself: the end of the line that it will replace.")
  @Nullable String tail;

  public CompleteCommand(Session session) {
    super(session);
  }

  @Override
  public int run() {
    List<String> words = split(line);
    var completer = new Completer(session);
    Optional<List<String>> candidates = completer.complete(words.subList(1, words.size()));
    String head =
        tail != null && line.endsWith(tail)
            ? line.substring(0, line.length() - tail.length())
            : line;
    List<String> headWords = split(head);
    String kept = headWords.get(headWords.size() - 1);
    for (String candidate : candidates.orElse(List.of())) {
      console.print(
          tail == null
              ? candidate
              : quoteForBash(
                  candidate.substring(Math.min(kept.length(), candidate.length())), head));
    }
    return candidates.isPresent() ? Exit.DONE : completer.wantsFile() ? WANTS_FILE : WANTS_FOLDER;
  }

  /** The words, of which the last is the one being typed, perhaps empty. */
  private static List<String> split(String text) {
    // A letter at the end makes the word being typed the last one, whatever came before it.
    ParsedLine parsed =
        new DefaultParser().parse(text + "x", text.length() + 1, Parser.ParseContext.COMPLETE);
    List<String> words = new ArrayList<>(parsed.words());
    String last = words.remove(words.size() - 1);
    words.add(last.substring(0, last.length() - 1));
    return words;
  }

  /** Bash replaces from just after a quote that is still open, and closes that quote itself. */
  private static String quoteForBash(String text, String head) {
    if (head.endsWith("'")) {
      return text.replace("'", "'\\''") + (text.endsWith("'") ? "'" : "");
    }
    if (head.endsWith("\"")) {
      return text.replaceAll("[\"$`\\\\]", "\\\\$0").replace("!", "\"\\!\"")
          + (text.endsWith("\"") || text.endsWith("!") ? "\"" : "");
    }
    return text.replaceAll("[\\p{Punct} &&[^-_.,:@+/=]]", "\\\\$0");
  }
}
