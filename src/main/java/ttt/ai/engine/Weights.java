package ttt.ai.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/**
 * What the tuner has learned from self-play, in fixed point.
 *
 * <p>The evaluation is a network with one hidden layer. Each empty square adds to it one vector for
 * the pattern of the side to move, and another for the other side's. The policy scores a move by
 * the same two patterns, and by where it lies from the last two moves.
 */
final class Weights {
  static final int HIDDEN = 16;

  /** What 1 is in the hidden layer, in the output weights, and in the policy's logits. */
  static final int HIDDEN_UNIT = 512;

  static final int OUTPUT_UNIT = 1_024;
  static final int POLICY_UNIT = 64;

  /** Two moves further apart than this in rows or columns are just far. */
  static final int FAR = 5;

  static final int OFFSETS = (FAR + 1) * (FAR + 1);

  // Where each part starts among the values. A role is 0 for the side to move, and 1 for the other.
  /** By code, role and hidden unit. */
  static final int EMBEDDINGS = 0;

  static final int BIASES = EMBEDDINGS + Patterns.CODES * 2 * HIDDEN;

  /** By hidden unit, and then the output's bias. */
  static final int OUTPUTS = BIASES + HIDDEN;

  /** By code and role. */
  static final int POLICY = OUTPUTS + HIDDEN + 1;

  /** By {@link #offset} and whether it is from the last move or the one before. */
  static final int NEARNESS = POLICY + Patterns.CODES * 2;

  static final int LENGTH = NEARNESS + OFFSETS * 2;

  final short[] values;

  /** The embeddings, four to a long, so that one addition does four. */
  final long[] packed = new long[BIASES / 4];

  Weights(short[] values) {
    this.values = values;
    for (int i = 0; i < BIASES; i++) {
      packed[i / 4] += (long) values[i] << (16 * (i % 4));
    }
  }

  static Weights tuned() {
    return Tuned.WEIGHTS;
  }

  static Weights of(byte[] bytes) {
    short[] values = new short[LENGTH];
    ByteBuffer.wrap(bytes).asShortBuffer().get(values);
    return new Weights(values);
  }

  byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * LENGTH);
    bytes.asShortBuffer().put(values);
    return bytes.array();
  }

  /** How two squares lie to each other, the same in any turn or mirroring of the board. */
  static int offset(int square, int other) {
    if (other == PatternBoard.NONE) {
      return 0;
    }
    int across = Math.min(FAR, Math.abs((square & 31) - (other & 31)));
    int up = Math.min(FAR, Math.abs((square >> 5) - (other >> 5)));
    return Math.max(across, up) * (FAR + 1) + Math.min(across, up);
  }

  /** Loaded on first use, since small boards never need it. */
  private static final class Tuned {
    static final Weights WEIGHTS = load();

    private static Weights load() {
      try (InputStream in = requireNonNull(Weights.class.getResourceAsStream("/engine.weights"))) {
        return of(in.readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
