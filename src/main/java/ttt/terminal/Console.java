package ttt.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;
import ttt.game.UserText;
import ttt.platform.Platform;

/** The standard streams: results go to output, and prompts and errors to the error stream. */
public final class Console implements AutoCloseable {
  public static final int USUAL_COLUMNS = 80;
  private static final int USUAL_ROWS = 24;

  private final InputStream bytes;
  private final LineInput input;
  private final Writer out;
  private final PrintWriter err;
  private final Terminals terminals;
  private final boolean colourWanted;
  private boolean plain;
  private volatile boolean promptIsOpen;
  private @Nullable SystemTerminal terminal;
  private @Nullable Pager pager;

  public Console(
      InputStream in,
      OutputStream out,
      OutputStream err,
      Terminals terminals,
      Map<String, String> environment) {
    this(
        in,
        UTF_8,
        new OutputStreamWriter(out, UTF_8),
        new OutputStreamWriter(err, UTF_8),
        terminals,
        environment);
  }

  Console(
      InputStream in,
      Charset inputEncoding,
      Writer out,
      Writer err,
      Terminals terminals,
      Map<String, String> environment) {
    this.bytes = in;
    this.input = new LineInput(in, inputEncoding);
    this.out = new BufferedWriter(out);
    this.err = new PrintWriter(err);
    this.terminals = terminals;
    this.colourWanted = environment.getOrDefault("NO_COLOR", "").isEmpty();
    String type = environment.getOrDefault("TERM", "");
    // A Windows console has no TERM.
    this.plain = type.equals("dumb") || (type.isEmpty() && !Platform.isWindows());
  }

  public static Console ofThisProcess() {
    Terminals terminals = Terminals.ofThisProcess();
    // System.in asks a pipe how much it holds, which not every pipe on Windows can say.
    var in = new FileInputStream(FileDescriptor.in);
    var out = new OutputStreamWriter(new StandardOutput(), UTF_8);
    var err = new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), UTF_8);
    if (!Platform.isWindows()) {
      return new Console(in, UTF_8, out, err, terminals, System.getenv());
    }
    var console =
        new Console(
            in,
            terminals.input() ? WindowsConsole.keyboardEncoding() : UTF_8,
            terminals.output() ? WindowsConsole.output() : out,
            terminals.errors() ? WindowsConsole.errors() : err,
            terminals,
            System.getenv());
    if (terminals.output() && !WindowsConsole.output().enableEscapeCodes()) {
      console.bePlain();
    }
    return console;
  }

  /** From now on, only lines of text: no colour, and no moving of the cursor. */
  public void bePlain() {
    plain = true;
  }

  /** Whether a person is there to answer. */
  public boolean isInteractive() {
    return terminals.input();
  }

  public boolean isOnTerminal() {
    return terminals.input() && terminals.output();
  }

  public boolean canUseFullScreen() {
    return isOnTerminal() && !plain && terminal().canMoveCursor();
  }

  /** Whether output is seen on a terminal that takes more than lines of text. */
  public boolean canDraw() {
    return terminals.output() && !plain;
  }

  public boolean hasColour() {
    return canDraw() && colourWanted;
  }

  boolean canShowProgress() {
    return terminals.errors() && !plain;
  }

  /** From now on, on a full screen, keeps track of what would scroll out of view. */
  public void trackScrolling() {
    if (canUseFullScreen()) {
      pager = new Pager(this::wantsMore, this::window);
    }
  }

  /** While scrolling is tracked, waits for Enter after each page of what the action prints. */
  public void page(Runnable action) {
    if (pager == null) {
      action.run();
    } else {
      pager.page(action);
    }
  }

  /** Whether so many more lines and a prompt leave in view all that followed the last answer. */
  public boolean hasRoomFor(int lines) {
    return pager == null || pager.hasRoomFor(lines);
  }

  public int columns() {
    return canUseFullScreen() ? window().getColumns() : USUAL_COLUMNS;
  }

  /** A serial line may not know its size. */
  private Size window() {
    Size size = terminal().jline().getSize();
    return size.getColumns() > 0 && size.getRows() > 0 ? size : Size.of(USUAL_COLUMNS, USUAL_ROWS);
  }

  private boolean wantsMore(String question) {
    return ask(question).filter(answer -> !UserText.fold(answer).startsWith("q")).isPresent();
  }

  public void print(String text) {
    if (pager == null) {
      write(text + "\n");
      return;
    }
    for (String line : text.split("\n", -1)) {
      if (pager.admit(line)) {
        write(line + "\n");
      }
    }
  }

  public void print(List<AttributedString> lines) {
    for (AttributedString line : lines) {
      print(hasColour() ? line.toAnsi() : line.toString());
    }
  }

  public void write(String text) {
    try {
      out.write(text);
    } catch (IOException e) {
      throw new OutputException(e);
    }
  }

  public void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw new OutputException(e);
    }
  }

  /** Says something that is not a result, after the results so far. */
  public void tell(String message) {
    flush();
    if (pager == null) {
      complain(message);
    } else {
      message.lines().filter(pager::admit).forEach(this::complain);
    }
  }

  /** Writes to the error stream alone, so it works when output does not. */
  public void complain(String message) {
    message.lines().map(UserText::printable).forEach(line -> writeError(line + "\n"));
  }

  /** Prompts for a line; empty at the end of input. */
  public Optional<String> ask(String question) {
    int lastLine = question.lastIndexOf('\n') + 1;
    tell(question.substring(0, lastLine));
    String prompt = question.substring(lastLine);
    if (canUseFullScreen()) {
      if (pager != null) {
        pager.restart();
      }
      return terminal().readLine(prompt);
    }
    prompt(prompt);
    return readLine();
  }

  public boolean confirm(String question) {
    return ask(question + " [y/N] ")
        .map(UserText::fold)
        .filter(answer -> answer.equals("y") || answer.equals("yes"))
        .isPresent();
  }

  public Optional<String> readLine() {
    Optional<String> line = input.next();
    if (line.isEmpty()) {
      endPrompt();
    }
    promptIsOpen = false;
    return line;
  }

  /** Standard input undecoded, for a command that reads no lines. */
  public InputStream bytes() {
    return bytes;
  }

  /** Ends the line of a prompt that Ctrl-C or Ctrl-D, not Enter, has answered. */
  public void endPrompt() {
    if (promptIsOpen) {
      promptIsOpen = false;
      writeError("\n");
    }
  }

  /** From a pipe no Enter is echoed, so the prompt ends its own line. */
  public void prompt(String prompt) {
    flush();
    writeError(isInteractive() ? prompt : prompt.stripTrailing() + "\n");
    promptIsOpen = isInteractive();
  }

  void writeError(String text) {
    err.print(text);
    err.flush();
  }

  public SystemTerminal terminal() {
    flush();
    if (terminal == null) {
      terminal = new SystemTerminal();
    }
    return terminal;
  }

  @Override
  public void close() {
    if (terminal != null) {
      terminal.close();
    }
  }
}
