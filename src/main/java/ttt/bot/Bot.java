package ttt.bot;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;
import ttt.game.Square;
import ttt.game.UserText;
import ttt.match.Agent;
import ttt.match.MatchState;

/**
 * A program that plays in a match, and the processes that run it: one for each game in progress.
 */
public final class Bot {
  /** Time to start, on top of the time for a move. */
  private static final Duration FIRST_ANSWER = Duration.ofSeconds(10);

  private static final Duration TIME_TO_EXIT = Duration.ofSeconds(1);

  /** One failure can be bad luck, such as a fixed first move on a square that is taken. */
  private static final int MOST_FAILURES_BEFORE_A_MOVE = 2;

  /** How a bot is spoken to. */
  public enum Protocol {
    JSON,
    GOMOCUP
  }

  private final String name;
  private final String command;
  private final Protocol protocol;
  private final Duration think;
  private final Set<Run> runs = ConcurrentHashMap.newKeySet();
  private final Deque<Run> idle = new ConcurrentLinkedDeque<>();
  private volatile boolean hasMoved;
  private boolean closed;
  private int failures;
  private String lastFailure = "";

  public Bot(String name, String command, Protocol protocol, Duration think) {
    this.name = name;
    this.command = command;
    this.protocol = protocol;
    this.think = think;
  }

  public String name() {
    return name;
  }

  /** An agent for one game. */
  Agent agent() {
    Run run = idle.pollLast();
    if (run != null && !run.conversation.canGoOn()) {
      run.process.kill();
    }
    return new GameAgent(run);
  }

  void checkDeadlines(Duration grace) {
    runs.forEach(run -> run.process.checkDeadline(grace));
  }

  /** Refuses the results of a bot that was asked to move, and never did. */
  synchronized void checkHasMoved() {
    if (!hasMoved && failures > 0) {
      throw new BotException(
          "The bot " + UserText.quote(name) + " never gave a legal move. " + lastFailure, null);
    }
  }

  /**
   * Ends every process, and starts no more. Those between games get a moment to end by themselves.
   */
  void close() {
    synchronized (this) {
      closed = true;
    }
    List<Run> resting = List.copyOf(idle);
    resting.forEach(run -> run.process.dismiss(run.conversation.farewell()));
    long deadline = System.nanoTime() + TIME_TO_EXIT.toNanos();
    resting.forEach(run -> run.process.killAfter(Duration.ofNanos(deadline - System.nanoTime())));
    runs.forEach(run -> run.process.kill());
  }

  private synchronized Run start() {
    if (closed) {
      throw new BotException("The match was stopped.", null);
    }
    var process = new BotProcess(command);
    var run =
        new Run(
            process,
            protocol == Protocol.JSON
                ? new JsonConversation(process)
                : new GomocupConversation(process, think));
    runs.add(run);
    return run;
  }

  private void end(Run run) {
    run.process.kill();
    runs.remove(run);
  }

  private synchronized void noteFailure(Run run, Throwable failure) {
    lastFailure = String.valueOf(failure.getMessage());
    if (closed) {
      throw new BotException("The match was stopped.", failure);
    }
    if (++failures >= MOST_FAILURES_BEFORE_A_MOVE || run.process.wasLate()) {
      checkHasMoved();
    }
  }

  private static final class Run {
    final BotProcess process;
    final Conversation conversation;
    int games;
    boolean hasAnswered;

    Run(BotProcess process, Conversation conversation) {
      this.process = process;
      this.conversation = conversation;
    }
  }

  private final class GameAgent implements Agent {
    private @Nullable Run run;
    private boolean isFirstMove = true;

    GameAgent(@Nullable Run run) {
      this.run = run;
    }

    @Override
    public CompletableFuture<Square> move(MatchState state) {
      // An answer is still due if a person has taken their move back.
      if (run != null && (run.process.isAsked() || (isFirstMove && run.process.hasEnded()))) {
        end(run);
        run = null;
      }
      Run asked = run == null ? start() : run;
      run = asked;
      boolean followsItsFirstGame = isFirstMove && asked.games == 1;
      isFirstMove = false;
      return asked
          .conversation
          .ask(state, asked.hasAnswered ? think : think.plus(FIRST_ANSWER))
          .thenApply(
              move -> {
                asked.hasAnswered = true;
                hasMoved = true;
                return move;
              })
          .exceptionallyCompose(
              failure -> {
                end(asked);
                if (!asked.equals(run)) {
                  return CompletableFuture.failedFuture(failure);
                }
                run = null;
                if (followsItsFirstGame && asked.process.exitedCleanly()) {
                  // It was written for ttt play, where a process has one game.
                  return move(state);
                }
                noteFailure(asked, requireNonNullElse(failure.getCause(), failure));
                return CompletableFuture.failedFuture(failure);
              });
    }

    @Override
    public void finish(MatchState end) {
      Run used = run;
      run = null;
      if (used != null && used.process.isAsked()) {
        end(used);
      } else if (used != null) {
        used.games++;
        used.conversation.finish(end);
        idle.add(used);
      }
    }
  }
}
