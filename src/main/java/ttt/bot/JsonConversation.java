package ttt.bot;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import ttt.game.Notation;
import ttt.game.Square;
import ttt.match.MatchState;
import ttt.protocol.GameObject;
import ttt.protocol.Json;

/** Game objects out and squares back, as with {@code ttt play --json}. */
final class JsonConversation implements Conversation {
  /**
   * Nothing in this protocol marks where one game's answers end. So a new process is watched for a
   * moment after its first games, and one that ever speaks out of turn plays no further game.
   */
  private static final Duration WATCH = Duration.ofMillis(100);

  private static final int GAMES_WATCHED = 2;

  private final BotProcess process;
  private int games;
  private long finishedAt;

  JsonConversation(BotProcess process) {
    this.process = process;
  }

  @Override
  public CompletableFuture<Square> ask(MatchState state, Duration time) {
    int size = state.game().rules().size();
    return process
        .ask(line(state), any -> true, time)
        .thenApply(
            answer ->
                Conversation.legal(answer, state.game(), text -> Notation.square(text, size)));
  }

  @Override
  public void finish(MatchState end) {
    process.tell(line(end));
    games++;
    finishedAt = System.nanoTime();
  }

  @Override
  public boolean canGoOn() {
    while (games <= GAMES_WATCHED
        && System.nanoTime() - finishedAt < WATCH.toNanos()
        && !process.spokeOutOfTurn()
        && !process.hasEnded()) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
    return !process.spokeOutOfTurn();
  }

  @Override
  public String farewell() {
    return "";
  }

  private static String line(MatchState state) {
    return Json.write(GameObject.of(state)) + "\n";
  }
}
