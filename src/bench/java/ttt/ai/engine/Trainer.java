package ttt.ai.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Fits {@link Weights} to samples by gradient descent with Adam: the evaluation to their targets,
 * and the policy to the search's choices.
 *
 * <p>Most patterns are rare, so a pattern's weights are the sum of its own, those of each of its
 * shapes, and those of each pair of them.
 */
final class Trainer {
  private static final int HIDDEN = Weights.HIDDEN;
  private static final int BATCH = 2_048;

  /** The policy is the simpler model and the slower to work out, so most batches leave it out. */
  private static final int POLICY_EVERY = 4;

  private static final int PARTS = 2;

  /** A pattern's weights: two roles of the hidden layer, and two of the policy. */
  private static final int ROW = 2 * HIDDEN + 2;

  private static final int SHAPE_ROWS = Patterns.CODES;
  private static final int PAIR_ROWS = SHAPE_ROWS + Shapes.COUNT;
  private static final int ROWS = PAIR_ROWS + Shapes.COUNT * Shapes.COUNT;

  /** The weights of no pattern follow the rows, in the places that they have in {@link Weights}. */
  private static final int REST = ROWS * ROW - Weights.BIASES;

  private static final float LEAK = 0.05f;
  private static final float DECAY = 0.02f;

  private final int[][] rowsOfCode = new int[Patterns.CODES][];
  private final float[] parameters = new float[REST + Weights.LENGTH];
  private final float[] mean = new float[parameters.length];
  private final float[] variance = new float[parameters.length];
  private final Random random = new Random(1);
  private final float[] paces = new float[ROWS];
  private int steps;

  /** Starts from small random weights, and a policy that likes longer shapes. */
  Trainer() {
    Arrays.setAll(rowsOfCode, Trainer::rowsOf);
    for (int shape = 0; shape < Shapes.COUNT; shape++) {
      for (int column = 0; column < ROW; column++) {
        parameters[(SHAPE_ROWS + shape) * ROW + column] =
            column < 2 * HIDDEN
                ? (float) (random.nextGaussian() * 0.00002 * shape * shape * shape)
                : 0.3f * Math.min(shape, Shapes.OPEN_THREE);
      }
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
      parameters[REST + Weights.BIASES + unit] = 0.5f;
      parameters[REST + Weights.OUTPUTS + unit] = unit % 2 == 0 ? 0.3f : -0.3f;
    }
  }

  /** Squares with no stone in line count for nothing, so that the size of the board does not. */
  static boolean isEvaluated(int code) {
    return Patterns.shape(Patterns.ofCode(code), 0) > Shapes.OPEN_ONE;
  }

  /**
   * Goes through the samples, at a rate that falls to nothing. Returns the last pass's two mean
   * losses.
   */
  double[] fit(List<Sample> samples, int passes, double rate) {
    List<Sample> order = new ArrayList<>(samples);
    setPaces(order.subList(0, Math.min(order.size(), 20_000)));
    int batches = order.size() / BATCH;
    double[] losses = new double[4];
    for (int pass = 0; pass < passes; pass++) {
      Collections.shuffle(order, random);
      Arrays.fill(losses, 0);
      for (int batch = 0; batch < batches; batch++) {
        float left = 1 - (float) (pass * batches + batch) / (passes * batches);
        float leak = rate == 0 ? 0 : Math.max(0, LEAK * (left - 0.3f));
        float[] weights = flatten();
        int start = batch * BATCH;
        List<Gradient> parts =
            IntStream.range(0, PARTS)
                .parallel()
                .mapToObj(
                    part ->
                        new Gradient(weights, leak, start % (POLICY_EVERY * BATCH) == 0)
                            .of(
                                order.subList(
                                    start + part * BATCH / PARTS,
                                    start + (part + 1) * BATCH / PARTS)))
                .toList();
        float[] total = new float[Weights.LENGTH];
        for (Gradient part : parts) {
          part.addTo(total, losses);
        }
        step(total, (float) (rate * left));
      }
    }
    return new double[] {losses[0] / losses[1], losses[2] / losses[3]};
  }

  Weights weights() {
    float[] exact = flatten();
    short[] values = new short[Weights.LENGTH];
    for (int i = 0; i < values.length; i++) {
      int unit =
          i < Weights.OUTPUTS
              ? Weights.HIDDEN_UNIT
              : i < Weights.POLICY ? Weights.OUTPUT_UNIT : Weights.POLICY_UNIT;
      values[i] =
          (short) Math.max(Short.MIN_VALUE, Math.min(Math.round(exact[i] * unit), Short.MAX_VALUE));
    }
    return new Weights(values);
  }

  /**
   * Weights that reach many squares at once take smaller steps, or one step would silence every
   * unit.
   */
  private void setPaces(List<Sample> samples) {
    float[] squares = new float[2 * ROWS];
    float[] present = new float[2 * ROWS];
    for (Sample sample : samples) {
      int[] counts = new int[2 * ROWS];
      char[] features = sample.features();
      for (int at = 0; at < features.length; at += 2) {
        for (int row : rowsOfCode[features[at] / 2]) {
          counts[2 * row + features[at] % 2] += features[at + 1];
        }
      }
      for (int i = 0; i < counts.length; i++) {
        squares[i] += counts[i];
        present[i] += Math.min(counts[i], 1);
      }
    }
    for (int row = 0; row < ROWS; row++) {
      paces[row] = (1 + present[2 * row]) / (1 + squares[2 * row]);
    }
  }

  /** The parameters as {@link Weights} lays them out. */
  private float[] flatten() {
    float[] weights = new float[Weights.LENGTH];
    System.arraycopy(
        parameters,
        REST + Weights.BIASES,
        weights,
        Weights.BIASES,
        Weights.LENGTH - Weights.BIASES);
    for (int code = 0; code < Patterns.CODES; code++) {
      for (int row : rowsOfCode[code]) {
        for (int column = isEvaluated(code) ? 0 : 2 * HIDDEN; column < 2 * HIDDEN; column++) {
          weights[code * 2 * HIDDEN + column] += parameters[row * ROW + column];
        }
        weights[Weights.POLICY + 2 * code] += parameters[row * ROW + 2 * HIDDEN];
        weights[Weights.POLICY + 2 * code + 1] += parameters[row * ROW + 2 * HIDDEN + 1];
      }
    }
    return weights;
  }

  private void step(float[] flat, float rate) {
    float[] gradient = new float[parameters.length];
    System.arraycopy(
        flat, Weights.BIASES, gradient, REST + Weights.BIASES, Weights.POLICY - Weights.BIASES);
    System.arraycopy(
        flat,
        Weights.NEARNESS,
        gradient,
        REST + Weights.NEARNESS,
        Weights.LENGTH - Weights.NEARNESS);
    for (int code = 0; code < Patterns.CODES; code++) {
      for (int row : rowsOfCode[code]) {
        for (int column = 0; column < 2 * HIDDEN; column++) {
          gradient[row * ROW + column] += flat[code * 2 * HIDDEN + column];
        }
        gradient[row * ROW + 2 * HIDDEN] += flat[Weights.POLICY + 2 * code];
        gradient[row * ROW + 2 * HIDDEN + 1] += flat[Weights.POLICY + 2 * code + 1];
      }
    }
    float warmth = (float) (Math.sqrt(1 - Math.pow(0.999, ++steps)) / (1 - Math.pow(0.9, steps)));
    for (int i = 0; i < parameters.length; i++) {
      mean[i] += 0.1f * (gradient[i] - mean[i]);
      variance[i] += 0.001f * (gradient[i] * gradient[i] - variance[i]);
      boolean isPolicy = i < ROWS * ROW ? i % ROW >= 2 * HIDDEN : i >= REST + Weights.NEARNESS;
      float pace = rate * (isPolicy ? 2 : i < ROWS * ROW ? paces[i / ROW] : 1);
      // The large epsilon and the decay hold a rare pattern's own weights near zero.
      parameters[i] -=
          pace
              * (warmth * mean[i] / ((float) Math.sqrt(variance[i]) + 0.5f)
                  + (i < SHAPE_ROWS * ROW ? DECAY * parameters[i] : 0));
    }
  }

  private static int[] rowsOf(int code) {
    int pattern = Patterns.ofCode(code);
    IntStream.Builder rows = IntStream.builder().add(code);
    for (int one = 0; one < PatternBoard.DIRECTIONS; one++) {
      rows.add(SHAPE_ROWS + Patterns.shape(pattern, one));
      for (int other = one + 1; other < PatternBoard.DIRECTIONS; other++) {
        rows.add(
            PAIR_ROWS
                + Patterns.shape(pattern, one) * Shapes.COUNT
                + Patterns.shape(pattern, other));
      }
    }
    return rows.build().toArray();
  }
}
