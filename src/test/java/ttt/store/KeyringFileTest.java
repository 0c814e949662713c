package ttt.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyringFileTest {
  private static final String HOME = "http://home:8080";

  @TempDir Path folder;

  @Test
  void aServerIsOfferedItsOwnCookiesOnlyAndTheNamedOneFirst() {
    var keyring = new KeyringFile(folder);
    keyring.keep(HOME, "Alice", "ttt-a=1");
    keyring.keep(HOME, "Bob", "ttt-a=2");
    keyring.keep("http://school:8080", "Bob", "ttt-b=3");
    keyring.checkWritable();
    assertThat(new KeyringFile(folder).cookies(HOME, "BOB")).containsExactly("ttt-a=2", "ttt-a=1");
  }

  @Test
  void aNewCookieReplacesOnlyThatOfTheSameNameAndClub() {
    var keyring = new KeyringFile(folder);
    keyring.keep(HOME, "Alice", "ttt-a=old");
    keyring.keep(HOME, "Alice", "ttt-ab=other");
    keyring.keep(HOME, "alice", "ttt-a=new");
    assertThat(keyring.cookies(HOME, "Alice")).containsExactly("ttt-ab=other", "ttt-a=new");
  }

  @Test
  void aKeyringThatCannotBeWrittenIsFoundOutBeforehand() throws IOException {
    Files.createDirectories(folder.resolve(".keyring.json.tmp/full"));
    assertThatThrownBy(new KeyringFile(folder)::checkWritable).hasMessageContaining("keyring.json");
  }
}
