package ttt.game;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Builds games for tests. */
public final class Games {
  private Games() {}

  public static TicTacToe played(int size, int winLength, String moves) {
    return Notation.play(new TicTacToe(Rules.of(size, winLength)), moves);
  }

  /** Up to {@code moveCount} random moves from {@code game}. */
  public static TicTacToe playedAtRandom(TicTacToe game, int moveCount, RandomGenerator random) {
    TicTacToe played = game;
    for (int i = 0; i < moveCount && !played.isOver(); i++) {
      List<Square> moves = played.legalMoves();
      played = played.play(moves.get(random.nextInt(moves.size())));
    }
    return played;
  }

  /** One game for each position that can be reached. */
  public static Collection<TicTacToe> everyPosition(Rules rules) {
    Map<String, TicTacToe> found = new LinkedHashMap<>();
    collect(new TicTacToe(rules), found);
    return found.values();
  }

  private static void collect(TicTacToe game, Map<String, TicTacToe> found) {
    if (found.putIfAbsent(game.toString(), game) == null) {
      game.legalMoves().forEach(move -> collect(game.play(move), found));
    }
  }
}
