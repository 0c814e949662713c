package ttt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ttt.acceptance.Sandbox;
import ttt.terminal.Terminals;

class SheetsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name\nAnn Lee\nZoë Wu\n",
        "Ann Lee\rZoë Wu",
        "Ann Lee,,\nZoë Wu,,",
        "\ufeffNo., NAME \r\n1, \"Ann Lee\"\r\n,\r\n\r\n2,Zoë Wu\r\n",
        "Players\n\n\"Surname\";\"First_Name\"\n\"Lee\";\"Ann\"\nWu;Zoë",
        "sep=;\nClass 5B, autumn;\nPupil;Age\nAnn Lee;9,5\nZoë Wu;10",
        "\tname\tnote\n\tAnn Lee\t\n\tZoë Wu\t\"two\nlines\""
      })
  void listsReadAlikeHoweverTheyAreSaved(String sheet) {
    assertThat(add(sheet.getBytes(UTF_8), "").ok()).isEqualTo("Added Ann Lee.\nAdded Zoë Wu.\n");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-16, ''",
    "x-UTF-16LE-BOM, ''",
    "windows-1252, --encoding=windows-1252",
    "UTF-16LE, --encoding=utf-16le"
  })
  void anEncodingIsMarkedOrNamed(Charset charset, String option) {
    assertThat(add("name\nZoë".getBytes(charset), option).ok()).isEqualTo("Added Zoë.\n");
  }

  @ParameterizedTest
  @CsvSource({"windows-1252, Zoë", "UTF-16LE, Ann"})
  void anotherEncodingIsRefusedWithTheCure(Charset charset, String name) {
    assertThat(add(("name\n" + name).getBytes(charset), "").err()).contains("--encoding");
  }

  @Test
  void aColumnCanBeChosen() {
    assertThat(add("name,Known as\nAnn,'=Annie".getBytes(UTF_8), "--column=known-as").ok())
        .isEqualTo("Added =Annie.\n");
  }

  @Test
  void aCommaInTheOnlyColumnIsPartOfTheName() {
    assertThat(add("name\nLee, Ann".getBytes(UTF_8), "").ok()).isEqualTo("Added Lee, Ann.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Name/Ann//ann|Line 4, column Name: \"ann\" is in line 2 too",
        "Name/Ann/computer|Line 3, column Name: The name",
        "Name,name/Ann,Bo|Two columns",
        "Kind,Age/Ann,9|--column HEADING",
        "Class 5/Ann,Lee|--column HEADING",
        "/|no rows"
      })
  void aBadListAddsNobody(String lines, String cause) {
    assertThat(add(lines.replace('/', '\n').getBytes(UTF_8), "").err()).contains(cause);
    assertThat(new Cli(folder).scores()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Kids/Ann|Line 1: \"Kids\"",
        "First name,Surname/Ann,Lee/Total: 1,|Line 3: \"Total: 1\""
      })
  void aRowThatMayBeNoNameIsPointedOut(String lines, String notice) {
    assertThat(add(lines.replace('/', '\n').getBytes(UTF_8), "").err()).startsWith(notice);
  }

  @Test
  void aLongCellIsRefused() {
    assertThat(add(("name\n" + "a".repeat(4_097)).getBytes(UTF_8), "").err())
        .contains("Line 2", "at most 4096");
  }

  @Test
  void aLargeFileIsRefused() {
    assertThat(add(new byte[33 << 20], "").err()).contains("at most 32 MB");
  }

  private Sandbox.Run add(byte[] sheet, String option) {
    return new Cli(folder)
        .run(
            Terminals.NONE,
            new ByteArrayInputStream(sheet),
            ("add-player --csv - " + option).strip().split(" ", -1));
  }
}
