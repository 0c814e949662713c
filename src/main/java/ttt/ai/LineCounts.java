package ttt.ai;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import ttt.game.Lines;
import ttt.game.Mark;
import ttt.game.Rules;
import ttt.game.Square;
import ttt.game.TicTacToe;

/** How full each winning line of one position is, and what follows from that without a search. */
final class LineCounts {
  private final TicTacToe game;
  private final Rules rules;
  private final Lines lines;

  /** By a mark's index, and then by line. */
  private final int[][] marksInLine;

  /** What an open line is worth, by the number of marks in it. */
  private final long[] worth;

  LineCounts(TicTacToe game) {
    this.game = game;
    rules = game.rules();
    lines = rules.lines();
    marksInLine = new int[2][lines.count()];
    worth = new long[rules.winLength() + 1];
    for (int marks = rules.winLength(), power = 390_625; marks >= 0; marks--, power /= 5) {
      worth[marks] = (long) marks + power;
    }
    for (int turn = 0; turn < game.moves().size(); turn++) {
      for (int line : through(game.moves().get(turn))) {
        marksInLine[turn % 2][line]++;
      }
    }
  }

  /** A square that would complete a line of this side's. */
  Optional<Square> winningSquare(Mark side) {
    for (int line = 0; line < lines.count(); line++) {
      if (marksInLine[side.index()][line] == rules.winLength() - 1) {
        for (int square : lines.squares(line)) {
          if (game.board().at(square) == null) {
            return Optional.of(Square.at(square, rules.size()));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** The move that wins, or else the one that must be blocked. */
  Optional<Square> forcedMove() {
    return winningSquare(game.toMove()).or(() -> winningSquare(game.toMove().opponent()));
  }

  /** The empty squares, those of the greatest merit first, and equal ones in random order. */
  List<Square> rank(ToLongFunction<Square> merit, RandomGenerator random) {
    List<Square> moves = new ArrayList<>(game.legalMoves());
    long[] keys = new long[rules.squareCount()];
    for (Square move : moves) {
      keys[move.index(rules.size())] = merit.applyAsLong(move) << 10 | random.nextInt(1 << 10);
    }
    moves.sort(Comparator.comparingLong(move -> -keys[move.index(rules.size())]));
    return moves;
  }

  /** How much a move advances the mover's lines and blocks the other's. */
  long urgency(Square square) {
    return 5 * advance(square, game.toMove()) + 4 * advance(square, game.toMove().opponent());
  }

  /** What the side's open lines through a square would be worth with a mark on it. */
  long advance(Square square, Mark side) {
    int[] own = marksInLine[side.index()];
    int[] other = marksInLine[side.opponent().index()];
    long sum = 0;
    for (int line : through(square)) {
      sum += other[line] == 0 ? worth[own[line] + 1] : 0;
    }
    return sum;
  }

  /**
   * Whether the side to move provably cannot win. By the theorem of Erdős and Selfridge that is so
   * if the sum of 2<sup>-n</sup> over its open lines needing n marks stays below 1 after any move.
   */
  boolean moverIsHarmless() {
    return staysBelowOne(potentials(game.toMove()));
  }

  /** The test of whether a move leaves the other side {@link #moverIsHarmless harmless}. */
  Predicate<Square> safety() {
    double[] before = potentials(game.toMove().opponent());
    double total = DoubleStream.of(before).sum();
    return move -> {
      if (total - sumThrough(move.index(rules.size()), before) >= 1) {
        return false;
      }
      double[] after = before.clone();
      for (int line : through(move)) {
        after[line] = 0;
      }
      return staysBelowOne(after);
    };
  }

  private boolean staysBelowOne(double[] potentials) {
    double total = DoubleStream.of(potentials).sum();
    for (int square = 0; square < rules.squareCount(); square++) {
      if (game.board().at(square) == null && total + sumThrough(square, potentials) >= 1) {
        return false;
      }
    }
    return true;
  }

  private double sumThrough(int square, double[] potentials) {
    double sum = 0;
    for (int line : lines.through(square)) {
      sum += potentials[line];
    }
    return sum;
  }

  private double[] potentials(Mark attacker) {
    double[] potentials = new double[lines.count()];
    for (int line = 0; line < potentials.length; line++) {
      boolean open = marksInLine[attacker.opponent().index()][line] == 0;
      potentials[line] =
          open ? Math.scalb(1.0, marksInLine[attacker.index()][line] - rules.winLength()) : 0;
    }
    return potentials;
  }

  private int[] through(Square square) {
    return lines.through(square.index(rules.size()));
  }
}
