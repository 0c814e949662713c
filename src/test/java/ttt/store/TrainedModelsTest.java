package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ttt.ai.learning.Model;
import ttt.game.Rules;

class TrainedModelsTest {
  private static final Rules RULES = Rules.of(3, 3);

  private final List<String> complaints = new ArrayList<>();

  @TempDir Path folder;

  @Test
  void checkingTrainsNothing() {
    var models = new TrainedModels(new ModelFiles(folder), complaints::add);
    models.check(RULES);
    assertThat(models.find(RULES)).isEmpty();
  }

  @Test
  void aMissingModelIsTrainedAndSaved() {
    Model model = new TrainedModels(new ModelFiles(folder), complaints::add).require(RULES);
    assertThat(new ModelFiles(folder).find(RULES).orElseThrow().games())
        .isPositive()
        .isEqualTo(model.games());
  }

  @Test
  void threadsThatAskAtOnceShareOneTraining() {
    var models = new TrainedModels(null, complaints::add);
    List<CompletableFuture<Model>> asked =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> models.require(RULES), task -> new Thread(task).start()))
            .limit(4)
            .toList();
    assertThat(asked).allSatisfy(model -> assertThat(model.join()).isSameAs(models.require(RULES)));
  }
}
