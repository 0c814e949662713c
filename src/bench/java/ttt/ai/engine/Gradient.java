package ttt.ai.engine;

import java.util.Arrays;
import java.util.List;

/** The slope of the cross-entropy losses over some samples, laid out as {@link Weights} are. */
final class Gradient {
  private static final int HIDDEN = Weights.HIDDEN;

  private final float[] weights;
  private final boolean withPolicy;

  /** A unit below zero still passes this share on, so that it can come back. */
  private final float leak;

  private final float[] slope = new float[Weights.LENGTH];
  private final float[] hidden = new float[HIDDEN];
  private final float[] logits = new float[SelfPlayGames.RULES.squareCount()];

  /** The evaluation's loss and its number of samples, then the same for the policy. */
  private final double[] losses = new double[4];

  Gradient(float[] weights, float leak, boolean withPolicy) {
    this.leak = leak;
    this.withPolicy = withPolicy;
    this.weights = weights;
  }

  Gradient of(List<Sample> samples) {
    for (Sample sample : samples) {
      if (!Float.isNaN(sample.target())) {
        addEvaluation(sample.features(), sample.target());
      }
      if (withPolicy && sample.moves().length > Sample.MOVE_FEATURES) {
        addPolicy(sample.moves());
      }
    }
    return this;
  }

  void addTo(float[] total, double[] totalLosses) {
    for (int i = 0; i < total.length; i++) {
      total[i] += slope[i];
    }
    Arrays.setAll(totalLosses, i -> totalLosses[i] + losses[i]);
  }

  private void addEvaluation(char[] features, float target) {
    System.arraycopy(weights, Weights.BIASES, hidden, 0, HIDDEN);
    for (int at = 0; at < features.length; at += 2) {
      for (int unit = 0; unit < HIDDEN; unit++) {
        hidden[unit] += features[at + 1] * weights[features[at] * HIDDEN + unit];
      }
    }
    float output = weights[Weights.OUTPUTS + HIDDEN];
    for (int unit = 0; unit < HIDDEN; unit++) {
      output += Math.max(leak * hidden[unit], hidden[unit]) * weights[Weights.OUTPUTS + unit];
    }
    float error = (float) (1 / (1 + Math.exp(-output))) - target;
    losses[0] += Math.log1p(Math.exp(output)) - target * output;
    losses[1]++;
    slope[Weights.OUTPUTS + HIDDEN] += error;
    for (int unit = 0; unit < HIDDEN; unit++) {
      slope[Weights.OUTPUTS + unit] += error * Math.max(leak * hidden[unit], hidden[unit]);
      hidden[unit] = (hidden[unit] > 0 ? 1 : leak) * error * weights[Weights.OUTPUTS + unit];
      slope[Weights.BIASES + unit] += hidden[unit];
    }
    for (int at = 0; at < features.length; at += 2) {
      for (int unit = 0; unit < HIDDEN; unit++) {
        slope[features[at] * HIDDEN + unit] += features[at + 1] * hidden[unit];
      }
    }
  }

  private void addPolicy(char[] moves) {
    int count = moves.length / Sample.MOVE_FEATURES;
    float sum = 0;
    for (int move = 0; move < count; move++) {
      float logit = 0;
      for (int feature = 0; feature < Sample.MOVE_FEATURES; feature++) {
        logit += weights[Weights.POLICY + moves[move * Sample.MOVE_FEATURES + feature]];
      }
      logits[move] = (float) Math.exp(logit);
      sum += logits[move];
    }
    losses[2] -= Math.log(logits[0] / sum);
    losses[3]++;
    for (int move = 0; move < count; move++) {
      float error = logits[move] / sum - (move == 0 ? 1 : 0);
      for (int feature = 0; feature < Sample.MOVE_FEATURES; feature++) {
        slope[Weights.POLICY + moves[move * Sample.MOVE_FEATURES + feature]] += error;
      }
    }
  }
}
