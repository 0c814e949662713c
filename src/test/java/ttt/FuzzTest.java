package ttt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.ai.Computers;
import ttt.ai.Level;
import ttt.ai.learning.Model;
import ttt.bot.GomocupEngine;
import ttt.club.StorageException;
import ttt.club.roster.Names;
import ttt.club.roster.Settings;
import ttt.game.Dates;
import ttt.game.Games;
import ttt.game.Notation;
import ttt.game.Positions;
import ttt.game.Rules;
import ttt.protocol.Links;
import ttt.store.ModelFiles;
import ttt.store.csv.GameSheet;
import ttt.store.csv.NameSheet;

/** Whatever a parser is fed, it gives a result or a plain refusal that is safe to print. */
class FuzzTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @TempDir Path folder;

  @Test
  void squares() {
    fuzz("j10", text -> assertThat(Notation.square(text, 12).isOn(12)).isTrue());
  }

  @ParameterizedTest
  @ValueSource(strings = {"b2, a 1;3c 4", "1. h8 i9 2. j10", "h8i9j10", "h8_i9_j10"})
  void moveLists(String sample) {
    fuzz(sample, text -> Games.played(12, 5, text));
  }

  @Test
  void positions() {
    fuzz("X_O_/_XO_/____/_..x", text -> Positions.parse(text, 3));
  }

  @Test
  void gomocupLines() {
    var computers = new Computers(Duration.ofMillis(1), random, Model::new);
    fuzz(
        "START 9\nINFO time_left 900\nTURN 4,4\nTAKEBACK 4,4\nBOARD\n1,1,1\n2,2,2\nDONE\nRECTSTART 5,5\nBEGIN",
        text -> {
          var engine =
              new GomocupEngine(
                  (rules, time) -> computers.create(Level.EASY, rules), Duration.ZERO, "1");
          text.lines()
              .flatMap(line -> engine.answer(line).stream())
              .forEach(
                  answer ->
                      assertThat(answer).matches("OK|\\d+,\\d+|(ERROR|UNKNOWN) [^\\p{Cntrl}]+"));
        });
  }

  @Test
  void names() {
    fuzz(
        "Zoë Ann", text -> assertThat(Names.clean(Names.clean(text))).isEqualTo(Names.clean(text)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2027-03-01T14:05:09.25+01:00", "Mon, March 1st, 2027 2:05 PM", "25/3/27"})
  void dates(String sample) {
    fuzz(sample, Dates::day);
  }

  @Test
  void sheetsOfGames() {
    fuzz(
        """
        Week 1
        id;date;x;o;result;moves;size;winLength;counted;ending
        7;25/03/2020;Ann;"Lee; Bo";1-0;a1 a2 b1 b2 c1;3;3;yes;line
        ;3/4/2020;'=Cy;Ann;Ann;b2;4;;no;resigned
        """,
        text -> GameSheet.read(text, Settings.UNSET));
  }

  @ParameterizedTest
  @ValueSource(strings = {"5B\nFirst name,Surname\nAnn,\"Lee\"\nZoë,Wu", "Ann\nBo"})
  void sheetsOfNames(String sample) {
    fuzz(sample, text -> NameSheet.read(text, null));
  }

  @Test
  void links() {
    fuzz("http://ttt.example.org:8080/game/abc#s", text -> Links.origin(Links.parse(text)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "players.json",
        "history.jsonl",
        "sign-ins.json",
        "keyring.json",
        "online.jsonl",
        "unfinished/6fadn4fz394j.json"
      })
  void storedFiles(String name) throws IOException {
    StoredFolderTest.copyTo(folder, "1.0.0");
    Path file = folder.resolve(name);
    fuzz(
        Files.readString(file),
        text -> {
          write(file, text.getBytes(UTF_8));
          StoredFolderTest.read(folder, name);
        });
  }

  @Test
  void modelFiles() throws IOException {
    StoredFolderTest.copyTo(folder, "1.0.0");
    Path file = folder.resolve("trained-3-3.model");
    byte[] sound = Files.readAllBytes(file);
    for (int i = 0; i < Mangler.TRIES; i++) {
      byte[] damaged =
          Arrays.copyOf(
              sound,
              random.nextBoolean()
                  ? sound.length
                  : random.nextInt(1, random.nextBoolean() ? 40 : sound.length + 9));
      damaged[random.nextInt(damaged.length)] ^= (byte) random.nextInt(1, 256);
      write(file, damaged);
      assertThatThrownBy(() -> new ModelFiles(folder).find(Rules.of(3, 3)))
          .isInstanceOf(StorageException.class)
          .hasMessageContaining("--fresh");
    }
  }

  private void fuzz(String sample, Consumer<String> parser) {
    Mangler.fuzz(sample, random, parser);
  }

  private static void write(Path file, byte[] bytes) {
    try {
      Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
