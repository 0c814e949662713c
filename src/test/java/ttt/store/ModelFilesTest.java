package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ttt.ai.learning.Model;
import ttt.cli.Cli;
import ttt.game.Rules;

class ModelFilesTest {
  private static final Rules RULES = Rules.of(3, 3);

  @TempDir Path folder;

  @Test
  void oneCopyOfAModelServesUntilItIsTrainedFurther() {
    var files = new ModelFiles(folder);
    files.save(new Model(RULES));
    assertThat(files.current(RULES).orElseThrow())
        .isSameAs(files.current(RULES).orElseThrow())
        .returns(0L, Model::games);
    new Cli(folder).run("train --games 10").ok();
    assertThat(files.current(RULES).orElseThrow().games()).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({"0, 1, damaged", "4, 3, from a newer ttt", "16, -1, damaged"})
  void aHeaderIsCheckedEvenIfItsChecksumIsRight(int offset, int value, String cause)
      throws IOException {
    new ModelFiles(folder).save(new Model(RULES));
    Path file = folder.resolve("trained-3-3.model");
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).putInt(offset, value);
    int checked = bytes.limit() - Integer.BYTES;
    var checksum = new CRC32();
    checksum.update(bytes.slice(0, checked));
    Files.write(file, bytes.putInt(checked, (int) checksum.getValue()).array());
    assertThatThrownBy(() -> new ModelFiles(folder).find(RULES)).hasMessageContaining(cause);
  }

  @Test
  void aSoundModelOfAnotherBoardIsNotPlayedWith() throws IOException {
    new ModelFiles(folder).save(new Model(RULES));
    Files.copy(folder.resolve("trained-3-3.model"), folder.resolve("trained-4-3.model"));
    assertThatThrownBy(() -> new ModelFiles(folder).current(Rules.of(4, 3)))
        .hasMessageContaining("damaged");
  }

  @Test
  void aFolderThatCannotTakeAModelIsFoundOutBeforeTraining() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThatThrownBy(new ModelFiles(file)::checkWritable)
        .hasMessageContaining(file + " is not a folder");
  }
}
