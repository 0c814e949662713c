package ttt.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ttt.match.Background;
import ttt.match.ForfeitException;

/** One run of a bot's command, which is asked one question at a time and answers with a line. */
final class BotProcess {
  /** The rest of a longer line is dropped. */
  private static final int MAX_LINE = 4_096;

  private static final Duration EXIT_WAIT = Duration.ofSeconds(1);

  private final ProcessTree tree;
  private final AtomicReference<@Nullable Question> question = new AtomicReference<>();
  private final StringBuilder line = new StringBuilder();
  private boolean inLongLine;
  private volatile @Nullable String ending;
  private volatile boolean exitedCleanly;
  private volatile boolean spokeOutOfTurn;
  private volatile boolean wasLate;

  private record Question(
      Predicate<String> isAnswer, Duration time, long askedAt, CompletableFuture<String> answer) {}

  BotProcess(String command) {
    tree = new ProcessTree(command);
    Background.run(this::listen);
  }

  /**
   * Sends text, and completes with the first line that answers it, on the thread that read it.
   * Fails with a {@link ForfeitException}.
   */
  CompletableFuture<String> ask(String text, Predicate<String> isAnswer, Duration time) {
    var asked = new Question(isAnswer, time, System.nanoTime(), new CompletableFuture<>());
    question.set(asked);
    if (ending == null) {
      tell(text);
    } else {
      failQuestion();
    }
    return asked.answer();
  }

  void tell(String text) {
    try {
      tree.input().write(text.getBytes(UTF_8));
      tree.input().flush();
    } catch (IOException ignored) {
      // It has stopped reading. Its exit or its silence is what forfeits.
    }
  }

  boolean isAsked() {
    return question.get() != null;
  }

  boolean hasEnded() {
    return ending != null;
  }

  boolean exitedCleanly() {
    return exitedCleanly;
  }

  boolean spokeOutOfTurn() {
    return spokeOutOfTurn;
  }

  boolean wasLate() {
    return wasLate;
  }

  /** Called from time to time, which costs a move less than a timer of its own would. */
  void checkDeadline(Duration grace) {
    Question asked = question.get();
    if (asked != null
        && System.nanoTime() - asked.askedAt() > asked.time().plus(grace).toNanos()
        && question.compareAndSet(asked, null)) {
      wasLate = true;
      Background.run(
          () -> {
            String reason = whySilent(asked.time());
            kill();
            asked.answer().completeExceptionally(new ForfeitException(reason));
          });
    }
  }

  /** A child can hold the output open after the bot itself has exited. */
  private String whySilent(Duration time) {
    OptionalInt exit = tree.awaitExit(Duration.ZERO);
    return exit.isPresent()
        ? describeEnd(exit)
        : "No answer came within "
            + time.toMillis() / 1000.0
            + " s. End each answer with a newline and flush it, or allow more with --think.";
  }

  private static String describeEnd(OptionalInt exit) {
    return (exit.isPresent() ? "It exited with code " + exit.getAsInt() : "It closed its output")
        + " before it answered. It must keep reading until its input ends.";
  }

  /** Says the last words, and closes its input so that it can end by itself. */
  void dismiss(String farewell) {
    tree.noteDescendants();
    Background.run(
        () -> {
          tell(farewell);
          try {
            tree.input().close();
          } catch (IOException ignored) {
            // It has ended already.
          }
        });
  }

  /** Kills it unless it ends within the time. */
  void killAfter(Duration time) {
    tree.awaitExit(time);
    kill();
  }

  void kill() {
    if (ending == null) {
      ending = "It was stopped.";
    }
    tree.kill();
  }

  private void listen() {
    char[] chunk = new char[MAX_LINE];
    try (Reader reader = new InputStreamReader(tree.output(), UTF_8)) {
      for (int length = reader.read(chunk); length >= 0; length = reader.read(chunk)) {
        receive(chunk, length);
      }
      receive(new char[] {'\n'}, 1);
    } catch (IOException ignored) {
      // As if it had closed its output.
    }
    OptionalInt exit = tree.awaitExit(EXIT_WAIT);
    exitedCleanly = ending == null && exit.orElse(1) == 0;
    ending = describeEnd(exit);
    tree.kill();
    failQuestion();
  }

  /**
   * Lines that came along with an answer are dealt with first, so that they answer no later
   * question.
   */
  private void receive(char[] chunk, int length) {
    Question asked = question.get();
    String answer = null;
    for (int i = 0; i < length; i++) {
      String text = endLine(chunk[i]);
      if (asked == null || answer != null) {
        spokeOutOfTurn = spokeOutOfTurn || !Character.isWhitespace(chunk[i]);
        line.setLength(0);
      } else if (!text.isEmpty() && asked.isAnswer().test(text)) {
        answer = text;
      }
    }
    if (asked != null && answer != null && question.compareAndSet(asked, null)) {
      asked.answer().complete(answer);
    }
  }

  /** The line that this character ends, or else empty text. */
  private String endLine(char c) {
    boolean isBreak = c == '\n' || c == '\r';
    if (!isBreak && !inLongLine) {
      line.append(c);
    }
    inLongLine = !isBreak && (inLongLine || line.length() == MAX_LINE);
    if (!isBreak && !inLongLine) {
      return "";
    }
    String text = line.toString().strip();
    line.setLength(0);
    return text;
  }

  private void failQuestion() {
    Question asked = question.getAndSet(null);
    if (asked != null) {
      asked.answer().completeExceptionally(new ForfeitException(String.valueOf(ending)));
    }
  }
}
