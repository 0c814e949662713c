package ttt.bench;

import java.io.Closeable;
import java.io.IOException;
import ttt.game.Square;

/** A game between two named players, each on a connection made for it. */
interface WireGame extends Closeable {
  /** Plays a move, counted from 1, and returns once both players have it. */
  void move(int number, Square square) throws IOException;

  /** Starts games for one pair of players. */
  interface Pair {
    WireGame start(int size) throws IOException;
  }

  /** Makes the pairs for one server. */
  interface Protocol {
    Pair pair(int port, String x, String o) throws IOException;
  }
}
