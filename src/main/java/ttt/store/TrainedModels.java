package ttt.store;

import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ttt.ai.Models;
import ttt.ai.learning.Model;
import ttt.ai.learning.Training;
import ttt.club.StorageException;
import ttt.game.Rules;

/** The stored models. One that is missing is trained and saved, once however many threads ask. */
public final class TrainedModels implements Models {
  /** Fixed, so that a seeded game is the same whether or not it had to train first. */
  private static final long SEED = 1;

  private final @Nullable ModelFiles files;
  private final Consumer<String> complaints;
  private final Map<Rules, Model> trained = new ConcurrentHashMap<>();
  private volatile double progress;

  /** With no files, or none that can be written, a model lasts as long as this object. */
  public TrainedModels(@Nullable ModelFiles files, Consumer<String> complaints) {
    this.files = files;
    this.complaints = complaints;
  }

  /** The model, unless it has yet to be trained. */
  public Optional<Model> find(Rules rules) {
    Model.checkLearnable(rules.size());
    Optional<Model> stored = files == null ? Optional.empty() : files.current(rules);
    return stored.or(() -> Optional.ofNullable(trained.get(variant(rules))));
  }

  @Override
  public Model require(Rules rules) {
    return find(rules).orElseGet(() -> trained.computeIfAbsent(variant(rules), this::train));
  }

  @Override
  public void check(Rules rules) {
    find(rules);
  }

  /** How far the latest training has come, from 0 to 1. */
  public double progress() {
    return progress;
  }

  private Model train(Rules rules) {
    var model = new Model(rules);
    Training.run(
        model,
        Long.MAX_VALUE,
        new SplittableRandom(SEED),
        () -> false,
        point -> progress = point.settledShare());
    try {
      if (files != null) {
        files.save(model);
      }
    } catch (StorageException e) {
      complaints.accept("computer:trained will have to learn again next time. " + e.getMessage());
    }
    return model;
  }

  /** The draw rule makes no difference to what is learned. */
  private static Rules variant(Rules rules) {
    return Rules.of(rules.size(), rules.winLength());
  }
}
