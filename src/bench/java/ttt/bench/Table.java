package ttt.bench;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import ttt.game.Games;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** Where one pair of players plays one random game after another. */
final class Table {
  private final WireGame.Pair pair;
  private final Rules rules;
  private final RandomGenerator random;
  private final Queue<Square> script = new ArrayDeque<>();
  private WireGame game;
  private int played;

  Table(WireGame.Pair pair, Rules rules, RandomGenerator random) {
    this.pair = pair;
    this.rules = rules;
    this.random = random;
  }

  /** Starts a game and plays part of it, so that a load's games do not all end together. */
  CompletableFuture<?> startMidGame() {
    CompletableFuture<?> ready = seat();
    for (int moves = random.nextInt(script.size()); moves > 0; moves--) {
      ready = ready.thenCompose(done -> move());
    }
    return ready;
  }

  /** Starts a new game, on new connections, if the last one is over. */
  CompletableFuture<?> seat() {
    if (!script.isEmpty()) {
      return CompletableFuture.completedFuture(game);
    }
    clear();
    script.addAll(Games.playedAtRandom(new TicTacToe(rules), rules.squareCount(), random).moves());
    played = 0;
    return pair.start(rules.size()).thenAccept(started -> game = started);
  }

  CompletableFuture<?> move() {
    return game.move(++played, script.remove());
  }

  /** Plays the game out, so that it is no burden to the next load. */
  CompletableFuture<?> finish() {
    if (script.isEmpty()) {
      clear();
      return CompletableFuture.completedFuture(game);
    }
    return move().thenCompose(done -> finish());
  }

  private void clear() {
    if (game != null) {
      game.close();
    }
  }
}
